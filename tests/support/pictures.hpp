#pragma once

#include <string>

#include "rig/http_client.hpp"

namespace linli::test {

// A black picture in the format of an extension such as ".png".
std::string picture(int width, int height, const char* format = ".jpg");
// One that cannot be compressed, with three bands or, with alpha, four. The format can have libvips's
// options.
std::string noise(int width, int height, const char* format, int bands = 3);
// A JPEG as a phone held upright saves it: lying on its side, and with this text among its EXIF data.
std::string photo(int width, int height, const char* exif_text, const char* format = ".jpg");

// Like "40x20".
std::string size_of(const std::string& picture);

Call upload(const std::string& bytes, std::string token, const std::string& file_name = "照片.jpg");

}  // namespace linli::test
