#include "platform/storage/storage.hpp"

#include <glib.h>

#include <algorithm>
#include <cassert>
#include <fstream>
#include <memory>

#include "core/errors.hpp"
#include "core/text.hpp"

namespace linli::storage {
namespace {

[[noreturn]] void fail(GError* error) {
  const std::unique_ptr<GError, decltype(&g_error_free)> owned(error, g_error_free);
  throw Unavailable(error->message);
}

}  // namespace

bool is_valid_name(std::string_view name) {
  constexpr std::size_t max_bytes = 240;
  const auto is_odd = [](unsigned char c) { return c < ' ' || c == '\\'; };
  const auto is_hidden = [](std::string_view part) { return part.empty() || part.starts_with('.'); };
  return name.size() <= max_bytes && count_characters(name) && std::ranges::none_of(name, is_odd) &&
         std::ranges::none_of(split(name, "/"), is_hidden);
}

void Folder::put(const std::string& name, std::string_view bytes, std::string_view /*media_type*/) {
  const std::filesystem::path path = path_of(name);
  g_mkdir_with_parents(path.parent_path().c_str(), 0755);  // If it fails, the write says why.
  GError* error = nullptr;
  const auto flags =
      static_cast<GFileSetContentsFlags>(G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE);
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is the next argument.
  if (g_file_set_contents_full(path.c_str(), bytes.data(), std::ssize(bytes), flags, 0644, &error) == 0)
    fail(error);
}

std::optional<std::string> Folder::get(const std::string& name) {
  auto whole = read_up_to(name, 0, std::string::npos);
  return whole ? std::optional(std::move(whole->bytes)) : std::nullopt;
}

std::optional<Part> Folder::read(const std::string& name, std::size_t offset) {
  constexpr std::size_t part_bytes = 128 * 1024;
  return read_up_to(name, offset, part_bytes);
}

std::optional<Part> Folder::read_up_to(const std::string& name, std::size_t offset, std::size_t max_bytes) {
  if (!has(name)) return std::nullopt;
  std::ifstream file(path_of(name), std::ios::binary | std::ios::ate);
  if (!file && errno == ENOENT) return std::nullopt;
  if (!file) throw Unavailable("cannot open " + name + ": " + std::generic_category().message(errno));

  const auto size = static_cast<std::size_t>(file.tellg());
  const std::size_t left = size - std::min(size, offset);
  Part part{.bytes = std::string(std::min(left, max_bytes), '\0'), .is_last = left <= max_bytes};
  if (!file.seekg(static_cast<std::streamoff>(offset)).read(part.bytes.data(), std::ssize(part.bytes)))
    throw Unavailable("cannot read " + name);
  return part;
}

bool Folder::has(const std::string& name) {
  return is_valid_name(name) && g_file_test(path_of(name).c_str(), G_FILE_TEST_IS_REGULAR) != 0;
}

void Folder::remove(const std::string& name) {
  std::error_code error;
  std::filesystem::remove(path_of(name), error);
  if (error) throw Unavailable("cannot delete " + name + ": " + error.message());
}

void Folder::for_each(const std::function<void(const std::string& name)>& visit) {
  namespace fs = std::filesystem;
  if (!fs::exists(root_)) return;
  for (const auto& entry :
       fs::recursive_directory_iterator(root_, fs::directory_options::follow_directory_symlink)) {
    const std::string name = entry.path().lexically_relative(root_);
    if (has(name)) visit(name);
  }
}

std::filesystem::path Folder::path_of(const std::string& name) const {
  assert(is_valid_name(name));
  return root_ / name;
}

}  // namespace linli::storage
