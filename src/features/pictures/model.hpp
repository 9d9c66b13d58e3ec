#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace linli::pictures {

// blogs/<0-15>/<0-15>/<uuid>.<extension>, the form that the stock pages know.
std::string new_name(std::string_view extension);

// The name in storage that an address stands for, with or without /imgs in front.
std::optional<std::string> name_in(std::string_view address);

inline std::string thumbnail_of(const std::string& name) {
  return "thumbnails/" + name;
}

}  // namespace linli::pictures
