#include "platform/images/redraw.hpp"

#include <fmt/core.h>
#include <fmt/format.h>
#include <vips/vips.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "platform/images/heif.hpp"

namespace linli::images {
namespace {

constexpr double usual_long_side = 2560;
constexpr double readable_short_side = 1080;  // A phone's screen, for a menu or a long screenshot.
constexpr double longest_side = 32'000;       // Browsers draw none above 32,767.
constexpr int longest_webp_side = 16'383;

constexpr int thumbnail_side = 480;
constexpr int thumbnail_max_ratio = 2;
constexpr std::size_t thumbnail_max_bytes = 100'000;

constexpr int usual_quality = 85;
constexpr int middle_quality = 70;
constexpr int lowest_quality = 50;
constexpr double shrinking_step = 0.8;

using Image = std::unique_ptr<VipsImage, decltype(&g_object_unref)>;

struct Undecodable : std::exception {};

Image own_image(VipsImage* image) {
  if (image == nullptr) throw Undecodable();
  return {image, g_object_unref};
}

int long_side_of(const Image& image) {
  return std::max(image->Xsize, image->Ysize);
}

int short_side_of(const Image& image) {
  return std::min(image->Xsize, image->Ysize);
}

int long_side_to_keep(const Image& header) {
  const double ratio = static_cast<double>(long_side_of(header)) / short_side_of(header);
  return static_cast<int>(std::clamp(std::ceil(readable_short_side * ratio), usual_long_side, longest_side));
}

// A JPEG is reduced while it is decoded, and a PNG passes through in strips, so neither is ever whole in
// memory.
Image decode(std::span<char> picture, const Image& header) {
  // The colour profile goes with the other metadata, so it is applied first.
  const bool has_profile = vips_image_get_typeof(header.get(), VIPS_META_ICC_NAME) != 0;
  VipsImage* reduced = nullptr;
  vips_thumbnail_buffer(picture.data(), picture.size(), &reduced, long_side_to_keep(header), "size",
                        VIPS_SIZE_DOWN, "option_string", "fail_on=truncated", "export_profile",
                        has_profile ? "srgb" : nullptr, nullptr);
  return own_image(vips_image_copy_memory(own_image(reduced).get()));
}

Image reduce(const Image& image, int long_side) {
  VipsImage* reduced = nullptr;
  vips_thumbnail_image(image.get(), &reduced, std::max(1, long_side), "size", VIPS_SIZE_DOWN, nullptr);
  return own_image(vips_image_copy_memory(own_image(reduced).get()));
}

// The whole of a long picture would be a sliver. So it is the top of a tall one, and the middle of a wide
// one.
Image part_for_thumbnail(const Image& image) {
  const int width = std::min(image->Xsize, image->Ysize * thumbnail_max_ratio);
  const int height = std::min(image->Ysize, image->Xsize * thumbnail_max_ratio);
  VipsImage* part = nullptr;
  vips_crop(image.get(), &part, (image->Xsize - width) / 2, 0, width, height, nullptr);
  return own_image(part);
}

struct BoundedSink {
  std::size_t max_bytes = 0;
  std::string bytes;
  bool has_overflowed = false;

  static gint64 write(VipsTargetCustom* /*target*/, const char* data, gint64 size, BoundedSink* sink) {
    sink->has_overflowed = sink->has_overflowed || sink->bytes.size() + size > sink->max_bytes;
    if (sink->has_overflowed) return -1;
    sink->bytes.append(data, size);
    return size;
  }
};

// Gives up as soon as it has too many bytes.
std::optional<std::string> encode(const Image& image, std::string_view extension, int quality,
                                  std::size_t max_bytes) {
  std::string how = fmt::format(".{}[strip", extension);
  if (extension == "jpg") how += fmt::format(",Q={},optimize_coding,background=255", quality);
  if (extension == "webp") how += fmt::format(",Q={},effort=2", quality);
  how += ']';

  BoundedSink sink{.max_bytes = max_bytes};
  const std::unique_ptr<VipsTargetCustom, decltype(&g_object_unref)> target(vips_target_custom_new(),
                                                                            g_object_unref);
  g_signal_connect(target.get(), "write", G_CALLBACK(BoundedSink::write), &sink);
  const int status = vips_image_write_to_target(image.get(), how.c_str(), &target->parent_object, nullptr);
  if (sink.has_overflowed) return std::nullopt;
  if (status != 0) throw Undecodable();
  return std::move(sink.bytes);
}

// In the format asked for if that fits. Otherwise in a lossy one, where quality gives way before size does.
std::string encode_within(const Image& image, std::string_view extension, std::size_t max_bytes) {
  if (auto bytes = encode(image, extension, usual_quality, max_bytes)) return std::move(*bytes);

  const bool keeps_alpha = vips_image_hasalpha(image.get()) != 0 && long_side_of(image) <= longest_webp_side;
  const std::string_view lossy = keeps_alpha ? "webp" : "jpg";
  for (const int quality : {usual_quality, middle_quality, lowest_quality}) {
    if (lossy == extension && quality == usual_quality) continue;
    if (auto bytes = encode(image, lossy, quality, max_bytes)) return std::move(*bytes);
  }
  for (int side = long_side_of(image); side > 1;) {
    side = static_cast<int>(side * shrinking_step);
    if (auto bytes = encode(reduce(image, side), lossy, lowest_quality, max_bytes)) return std::move(*bytes);
  }
  throw Undecodable();
}

}  // namespace

std::expected<Drawn, Outcome> redraw(std::span<char> picture, const Limits& limits) try {
  if (VIPS_INIT("linli") != 0) return std::unexpected(Outcome::failed);
  vips_block_untrusted_set(TRUE);
  vips_cache_set_max(0);  // It would keep each step's pixels.
  vips_concurrency_set(1);

  const auto format = format_of({picture.data(), picture.size()});
  if (!format) untie_extras(picture);
  const Image header = own_image(vips_image_new_from_buffer(picture.data(), picture.size(), "", nullptr));
  if (std::int64_t{header->Xsize} * header->Ysize > limits.megapixels * 1'000'000)
    return std::unexpected(Outcome::too_many_pixels);

  const Image full = decode(picture, header);
  const std::string_view extension = format ? format->extension : "jpg";
  return Drawn{.full = encode_within(full, extension, limits.drawn_bytes),
               .thumbnail = encode_within(reduce(part_for_thumbnail(full), thumbnail_side), extension,
                                          thumbnail_max_bytes)};
} catch (const Undecodable&) {
  return std::unexpected(Outcome::damaged);
}

}  // namespace linli::images
