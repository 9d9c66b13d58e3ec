#include "trade/provider_formats/encodings.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <memory>
#include <string>

#include "core/errors.hpp"
#include "core/scratch_file.hpp"
#include "core/text.hpp"

namespace linli::provider_formats {
namespace {

// A bill's first line with anything in it is in Chinese, and that tells.
bool begins_as_utf8(std::string_view file) {
  const std::string_view start = trim(file.substr(0, 4096));
  return count_characters(start.substr(0, start.find_first_of("\r\n"))).has_value();
}

void convert(std::string_view file, const std::string& encoding, const ScratchFile& into) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1)
    throw Unavailable("this machine's C library cannot convert from " + encoding);
  const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);

  std::string buffer(1 << 16, '\0');
  char* next = const_cast<char*>(file.begin());  // It only reads there.
  for (std::size_t left = file.size(); left > 0;) {
    char* end = buffer.data();
    std::size_t room = buffer.size() - 1;
    const bool has_stopped =
        iconv(converter.get(), &next, &left, &end, &room) == static_cast<std::size_t>(-1);
    if (has_stopped && errno != E2BIG) {
      *end++ = '?';
      ++next;
      --left;
    }
    into.append({buffer.data(), end});
  }
}

}  // namespace

void with_utf8(std::string_view file, const std::function<void(std::string_view)>& use) {
  constexpr std::string_view utf8_mark = "\xef\xbb\xbf";
  if (file.starts_with(utf8_mark)) return use(file.substr(utf8_mark.size()));
  const bool is_utf16 = file.starts_with("\xff\xfe") || file.starts_with("\xfe\xff");
  if (!is_utf16 && begins_as_utf8(file)) return use(file);
  ScratchFile converted;
  convert(file, is_utf16 ? "UTF-16" : "GB18030", converted);
  const auto text = converted.map();
  use({text.data(), text.size()});
}

}  // namespace linli::provider_formats
