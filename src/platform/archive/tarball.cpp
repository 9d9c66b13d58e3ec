#include "platform/archive/tarball.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <fmt/format.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <cstring>
#include <memory>

#include "core/errors.hpp"
#include "core/random.hpp"

namespace linli::archive {
namespace {

// zlib does the compression, since libarchive would not check the checksum.
using Gzip = std::unique_ptr<gzFile_s, decltype(&gzclose)>;
using Tar = std::unique_ptr<::archive, decltype(&archive_free)>;

[[noreturn]] void cannot(std::string_view verb, const std::filesystem::path& file) {
  throw SetupError(fmt::format("cannot {} {} ({}); check the path, its permissions and its disk", verb,
                               file.string(), std::strerror(errno)));
}

// A file beside its final place, which is deleted unless it has been moved there.
struct Draft {
  explicit Draft(const std::filesystem::path& file)
      : path(fmt::format("{}.{}.part", file.string(), random_text(6, "0123456789"))) {
    if (descriptor < 0) cannot("write", file);
  }
  Draft(const Draft&) = delete;
  ~Draft() {
    close(descriptor);
    unlink(path.c_str());
  }

  const std::string path;
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
};

struct Source {
  Gzip gzip;
  std::array<char, 1 << 16> buffer{};

  int read_some() { return gzread(gzip.get(), buffer.data(), static_cast<unsigned>(buffer.size())); }
};

}  // namespace

void write(const std::filesystem::path& file, const std::function<void(const Entries& add)>& fill) {
  const Draft draft(file);
  const auto check = [&](bool succeeded) {
    if (!succeeded) cannot("write", file);
  };
  Gzip gzip(gzdopen(dup(draft.descriptor), "wb1"), gzclose);
  const Tar tar(archive_write_new(), archive_free);
  archive_write_set_format_gnutar(tar.get());
  const auto compress = [](::archive*, void* target, const void* bytes, std::size_t size) -> la_ssize_t {
    return gzfwrite(bytes, 1, size, static_cast<gzFile>(target)) == size ? static_cast<la_ssize_t>(size) : -1;
  };
  check(gzip && archive_write_open(tar.get(), gzip.get(), nullptr, compress, nullptr) == ARCHIVE_OK);

  fill([&](const std::string& name, std::string_view bytes) {
    if (bytes.size() > max_entry_bytes)
      throw SetupError(fmt::format("{} has over {} bytes; move it elsewhere", name, max_entry_bytes));
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_copy_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0600);
    archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    check(archive_write_header(tar.get(), entry.get()) == ARCHIVE_OK);
    check(archive_write_data(tar.get(), bytes.begin(), bytes.size()) == std::ssize(bytes));
  });
  check(archive_write_close(tar.get()) == ARCHIVE_OK && gzclose(gzip.release()) == Z_OK);
  check(fsync(draft.descriptor) == 0 && rename(draft.path.c_str(), file.c_str()) == 0);
}

void read(const std::filesystem::path& file, const Entries& visit) {
  Source source{{gzopen(file.c_str(), "rbe"), gzclose}};
  if (!source.gzip) cannot("read", file);
  const auto check = [](bool succeeded) {
    if (!succeeded) throw Damaged("it is cut short, or some of it has changed");
  };
  if (gzdirect(source.gzip.get()) != 0) throw Damaged("it is not a .tar.gz file");
  const Tar tar(archive_read_new(), archive_free);
  archive_read_support_format_tar(tar.get());
  const auto expand = [](::archive*, void* from, const void** bytes) -> la_ssize_t {
    *bytes = static_cast<Source*>(from)->buffer.data();
    return static_cast<Source*>(from)->read_some();
  };
  check(archive_read_open(tar.get(), &source, nullptr, expand, nullptr) == ARCHIVE_OK);

  archive_entry* entry = nullptr;
  for (int status = 0; (status = archive_read_next_header(tar.get(), &entry)) != ARCHIVE_EOF;) {
    check(status == ARCHIVE_OK && archive_entry_pathname(entry) != nullptr);
    const auto size = static_cast<std::size_t>(archive_entry_size(entry));
    check(size <= max_entry_bytes);
    std::string bytes(size, '\0');
    check(archive_read_data(tar.get(), bytes.data(), size) == std::ssize(bytes));
    visit(archive_entry_pathname(entry), bytes);
  }
  while (source.read_some() > 0) {
  }
  int error = Z_OK;
  gzerror(source.gzip.get(), &error);
  check(error == Z_OK);
}

}  // namespace linli::archive
