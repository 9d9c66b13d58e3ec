#include "platform/images/images.hpp"

#include <fmt/core.h>
#include <vips/vips.h>

#include <memory>
#include <mutex>

namespace linli::images {
namespace {

using Image = std::unique_ptr<VipsImage, decltype(&g_object_unref)>;

void start_vips() {
  // What it warns of is the uploader's business, who gets a refusal.
  g_log_set_handler(
      "VIPS", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
  if (VIPS_INIT("linli") != 0) throw std::runtime_error(vips_error_buffer());
  vips_block_untrusted_set(TRUE);
  vips_cache_set_max(0);  // No picture comes twice, and the cache would keep pointers to our bytes.
  vips_concurrency_set(1);
}

std::unexpected<Refusal> damaged() {
  vips_error_clear();
  return refuse_field("file", "已损坏，无法读取", "is a damaged picture");
}

}  // namespace

std::optional<Format> format_of(std::string_view bytes) {
  if (bytes.starts_with("\xff\xd8\xff")) return Format{"jpg", "image/jpeg"};
  if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return Format{"png", "image/png"};
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return Format{"gif", "image/gif"};
  if (bytes.size() > 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP") {
    return Format{"webp", "image/webp"};
  }
  return std::nullopt;
}

Result<std::string> redraw(std::string_view bytes, int max_side, std::int64_t max_megapixels) {
  const auto format = format_of(bytes);
  if (!format) {
    return refuse_field("file", "必须是 JPEG、PNG、GIF 或 WebP 图片",
                        "must be a JPEG, PNG, GIF or WebP picture");
  }
  static std::once_flag started;
  std::call_once(started, start_vips);

  const Image header(vips_image_new_from_buffer(bytes.data(), bytes.size(), "", nullptr), g_object_unref);
  if (!header) return damaged();
  if (std::int64_t{header->Xsize} * header->Ysize > max_megapixels * 1'000'000) {
    return refuse_field("file", fmt::format("不能超过 {} 万像素", max_megapixels * 100),
                        fmt::format("may have at most {} megapixels", max_megapixels));
  }

  // The colour profile goes with the other metadata, so it is applied first.
  const bool has_profile = vips_image_get_typeof(header.get(), VIPS_META_ICC_NAME) != 0;
  VipsImage* drawn = nullptr;
  if (vips_thumbnail_buffer(const_cast<char*>(bytes.data()), bytes.size(), &drawn, max_side, "size",
                            VIPS_SIZE_DOWN, "option_string", "fail_on=truncated", "export_profile",
                            has_profile ? "srgb" : nullptr, nullptr) != 0) {
    return damaged();
  }
  const Image picture(drawn, g_object_unref);

  const bool lossy = format->extension == "jpg" || format->extension == "webp";
  const std::string how = fmt::format(".{}[strip{}]", format->extension, lossy ? ",Q=85" : "");
  void* encoded = nullptr;
  std::size_t size = 0;
  if (vips_image_write_to_buffer(picture.get(), how.c_str(), &encoded, &size, nullptr) != 0) return damaged();
  const std::unique_ptr<void, decltype(&g_free)> owned(encoded, g_free);
  return std::string(static_cast<const char*>(encoded), size);
}

}  // namespace linli::images
