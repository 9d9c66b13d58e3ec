#include "platform/images/heif.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace linli::images {
namespace {

// The file is made of boxes: a size of four bytes, a type of four, and the content, which may be more boxes.
constexpr std::size_t box_header_bytes = 8;
constexpr std::size_t box_version_bytes = 4;

using Box = std::span<char>;

std::vector<Box> boxes_in(std::span<char> bytes, std::string_view type) {
  std::vector<Box> boxes;
  while (bytes.size() >= box_header_bytes) {
    std::size_t size = 0;
    for (const char byte : bytes.first(4)) size = size << 8 | static_cast<unsigned char>(byte);
    if (size < box_header_bytes || size > bytes.size()) break;
    if (std::ranges::equal(bytes.subspan(4, 4), type)) boxes.push_back(bytes.first(size));
    bytes = bytes.subspan(size);
  }
  return boxes;
}

// Of a box whose content begins with a version.
std::span<char> content_of_box(Box box) {
  return box.subspan(std::min(box.size(), box_header_bytes + box_version_bytes));
}

}  // namespace

bool is_heif(std::string_view bytes) {
  constexpr std::array<std::string_view, 7> starts{"ftypheic", "ftypheix", "ftyphevc", "ftypheim",
                                                   "ftypmif1", "ftypmsf1", "ftypavif"};
  return bytes.size() > 12 && std::ranges::count(starts, bytes.substr(4, 8)) > 0;
}

void untie_extras(std::span<char> heif) {
  constexpr std::string_view meaningless = "free";
  for (const Box meta : boxes_in(heif, "meta")) {
    for (const Box ties : boxes_in(content_of_box(meta), "iref")) {
      for (const std::string_view kind : {"cdsc", "auxl"}) {
        for (const Box tie : boxes_in(content_of_box(ties), kind)) std::ranges::copy(meaningless, &tie[4]);
      }
    }
  }
}

}  // namespace linli::images
