#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace linli::images {

struct Format {
  std::string_view extension;
  std::string_view media_type;
};

// JPEG, PNG, GIF or WebP, by the first bytes.
std::optional<Format> format_of(std::string_view bytes);

// Decodes a picture and encodes it afresh in its format: upright, in sRGB, without metadata, and no larger
// than `max_side` either way. Of an animation, the first frame. It blocks.
Result<std::string> redraw(std::string_view bytes, int max_side, std::int64_t max_megapixels);

}  // namespace linli::images
