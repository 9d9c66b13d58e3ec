#include "platform/archive/zip.hpp"

#include <archive.h>

#include <memory>
#include <vector>

#include "core/scratch_file.hpp"

namespace linli::archive {

void read_zip(std::string_view zip, std::size_t max_bytes,
              const std::function<void(std::string_view)>& visit) {
  constexpr int max_files = 64;
  const auto check = [](bool succeeded) {
    if (!succeeded) throw Damaged("it is cut short, or some of it has changed");
  };
  const std::unique_ptr<::archive, decltype(&archive_free)> reader(archive_read_new(), archive_free);
  archive_read_support_format_zip_seekable(reader.get());
  check(archive_read_open_memory(reader.get(), zip.begin(), zip.size()) == ARCHIVE_OK);

  std::vector<char> buffer(1 << 16);
  std::size_t total = 0;
  archive_entry* entry = nullptr;
  for (int files = 0, status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
    check(status >= ARCHIVE_WARN);  // It warns of a name that this locale cannot spell.
    ScratchFile file;
    while (const la_ssize_t size = archive_read_data(reader.get(), buffer.data(), buffer.size())) {
      check(size > 0);
      total += size;
      if (total > max_bytes) throw Damaged("it unpacks to too much");
      file.append({buffer.data(), static_cast<std::size_t>(size)});
    }
    if (++files > max_files) throw Damaged("it has too many files");
    const auto bytes = file.map();
    visit({bytes.data(), bytes.size()});
  }
}

}  // namespace linli::archive
