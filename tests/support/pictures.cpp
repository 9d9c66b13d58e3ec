#include "support/pictures.hpp"

#include <fmt/core.h>
#include <vips/vips.h>

#include <algorithm>
#include <random>

namespace linli::test {
namespace {

VipsImage* black(int width, int height) {
  VipsImage* image = nullptr;
  if (VIPS_INIT("tests") != 0 || vips_black(&image, width, height, "bands", 3, nullptr) != 0) {
    throw std::runtime_error(vips_error_buffer());
  }
  return image;
}

std::string encode_and_free(VipsImage* image, const char* format) {
  void* buffer = nullptr;
  std::size_t size = 0;
  if (vips_image_write_to_buffer(image, format, &buffer, &size, nullptr) != 0)
    throw std::runtime_error(vips_error_buffer());
  std::string bytes(static_cast<const char*>(buffer), size);
  g_free(buffer);
  g_object_unref(image);
  return bytes;
}

}  // namespace

std::string picture(int width, int height, const char* format) {
  return encode_and_free(black(width, height), format);
}

std::string noise(int width, int height, const char* format, int bands) {
  if (VIPS_INIT("tests") != 0) throw std::runtime_error(vips_error_buffer());
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * height);
  std::ranges::generate(pixels, std::mt19937(1));
  const std::size_t bytes = pixels.size() * bands;
  return encode_and_free(
      vips_image_new_from_memory_copy(pixels.data(), bytes, width, height, bands, VIPS_FORMAT_UCHAR), format);
}

std::string photo(int width, int height, const char* exif_text, const char* format) {
  constexpr int turned_right = 6;
  VipsImage* plain = black(width, height);
  VipsImage* image = nullptr;
  vips_copy(plain, &image, nullptr);
  g_object_unref(plain);
  vips_image_set_int(image, VIPS_META_ORIENTATION, turned_right);
  vips_image_set_string(image, "exif-ifd0-ImageDescription", exif_text);
  return encode_and_free(image, format);
}

std::string size_of(const std::string& picture) {
  VipsImage* image = vips_image_new_from_buffer(picture.data(), picture.size(), "", nullptr);
  if (image == nullptr) return "no picture";
  std::string size = fmt::format("{}x{}", image->Xsize, image->Ysize);
  g_object_unref(image);
  return size;
}

Call upload(const std::string& bytes, std::string token, const std::string& file_name) {
  return {.method = "POST",
          .target = "/upload/blog",
          .token = std::move(token),
          .body = fmt::format("--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{}\"\r\n"
                              "Content-Type: image/jpeg\r\n\r\n{}\r\n--edge--\r\n",
                              file_name, bytes),
          .headers = "Content-Type: multipart/form-data; boundary=edge\r\n"};
}

}  // namespace linli::test
