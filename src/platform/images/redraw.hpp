#pragma once

#include <expected>
#include <span>

#include "platform/images/images.hpp"

namespace linli::images {

// As an exit code.
enum class Outcome { drawn = 0, failed = 1, damaged = 64, too_many_pixels = 65 };

// What the child process of draw() does, with libvips. Memory and time are its parent's to bound.
std::expected<Drawn, Outcome> redraw(std::span<char> picture, const Limits& limits);

}  // namespace linli::images
