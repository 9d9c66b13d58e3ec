#pragma once

#include <chrono>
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

// What browsers show: JPEG, PNG, GIF or WebP, by the first bytes.
std::optional<Format> format_of(std::string_view bytes);

struct Limits {
  std::int64_t megapixels = 0;
  std::size_t drawn_bytes = 0;
  std::size_t memory_bytes = 0;
  std::chrono::seconds time{};
};

struct Drawn {
  std::string full;
  std::string thumbnail;
};

// Decodes a picture in one of those formats, or HEIC, and encodes it afresh: upright, in sRGB, without
// metadata, and reduced. Of an animation, the first frame. It blocks, and throws Unavailable if it cannot
// try.
//
// No header tells what decoding will cost, and decoders crash. So the work is done by a child process, which
// is this program again, and which is ended when it passes the limits.
Result<Drawn> draw(std::string_view bytes, const Limits& limits);

// The first line of main() in a program that calls draw(). In such a child it does the work, and never
// returns.
void draw_if_child(int argc, char** argv);

}  // namespace linli::images
