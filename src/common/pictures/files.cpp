#include "common/pictures/files.hpp"

#include <array>

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/pictures/model.hpp"
#include "platform/crypto/digest.hpp"

namespace linli::pictures {
namespace {

std::array<std::string, 2> files_of(const std::string& name) {
  return {thumbnail_of(name), name};
}

std::string_view media_type_of(std::string_view bytes) {
  const auto format = images::format_of(bytes);
  return format ? format->media_type : "application/octet-stream";
}

}  // namespace

// The site's id is random, is told to no client, and is kept by a backup.
Files::Files(storage::Storage& storage, std::string_view site_id)
    : storage_(storage),
      withheld_folder_(fmt::format("{}{:.32}/", withheld_prefix,
                                   crypto::to_hex(crypto::sha256(fmt::format("withheld {}", site_id))))) {}

void Files::put(const std::string& name, const images::Drawn& drawn) const {
  storage_.put(thumbnail_of(name), drawn.thumbnail, media_type_of(drawn.thumbnail));
  storage_.put(name, drawn.full, media_type_of(drawn.full));
}

void Files::withhold(const std::string& name) const {
  for (const std::string& file : files_of(name)) {
    copy_if_missing(file, withheld(file));
    storage_.remove(file);
  }
}

void Files::show_again(const std::string& name) const {
  for (const std::string& file : files_of(name)) copy_if_missing(withheld(file), file);
}

void Files::remove(const std::string& name) const {
  for (const std::string& file : files_of(name)) {
    storage_.remove(withheld(file));
    storage_.remove(file);
  }
}

bool Files::has(const std::string& name) const {
  return storage_.has(name) || storage_.has(withheld(name));
}

void Files::copy_if_missing(const std::string& from, const std::string& to) const {
  if (storage_.has(to)) return;
  if (const auto bytes = storage_.get(from)) storage_.put(to, *bytes, media_type_of(*bytes));
}

}  // namespace linli::pictures
