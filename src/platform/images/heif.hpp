#pragma once

#include <span>
#include <string_view>

namespace linli::images {

// HEIC, and the other pictures in its container, by the first bytes.
bool is_heif(std::string_view bytes);

// Cuts the ties between a file's pictures and their metadata, depth maps and HDR gain maps, none of which is
// kept. From iOS 18 on, one of those can be tied to several items, and libheif before 1.18 refuses such a
// file.
void untie_extras(std::span<char> heif);

}  // namespace linli::images
