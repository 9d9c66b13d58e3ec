#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace linli::pictures {

// blogs/<0-15>/<0-15>/<uuid>.<extension>, the form that hm-dianping's pages know.
std::string new_name(std::string_view extension);

// The name in storage that an address stands for, with or without /imgs in front.
std::optional<std::string> name_in(std::string_view address);

inline std::string thumbnail_of(const std::string& name) {
  return "thumbnails/" + name;
}

// A withheld file is at withheld/<a secret>/<its usual name>.
inline constexpr std::string_view withheld_prefix = "withheld/";

inline bool is_withheld_file(std::string_view file) {
  return file.starts_with(withheld_prefix);
}

// The name that a withheld file has while it is shown.
inline std::string_view usual_name_of(std::string_view withheld_file) {
  return withheld_file.substr(withheld_file.find('/', withheld_prefix.size()) + 1);
}

}  // namespace linli::pictures
