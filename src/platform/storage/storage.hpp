#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace linli::storage {

// Whether a name stays inside a store: a relative path of UTF-8 with no empty part, and none that begins
// with a dot.
bool is_valid_name(std::string_view name);

struct Part {
  std::string bytes;
  bool is_last = false;
};

// Keeps files under valid names, and has none under any other. Every function blocks, is thread-safe, and
// throws Unavailable on a failure.
class Storage {
 public:
  virtual ~Storage() = default;

  // The file appears whole or not at all.
  virtual void put(const std::string& name, std::string_view bytes, std::string_view media_type) = 0;
  virtual std::optional<std::string> get(const std::string& name) = 0;
  // From that offset on, as much as suits the store: a megabyte at most.
  virtual std::optional<Part> read(const std::string& name, std::size_t offset) = 0;
  virtual bool has(const std::string& name) = 0;
  virtual void remove(const std::string& name) = 0;
  virtual void for_each(const std::function<void(const std::string& name)>& visit) = 0;
};

// A local folder, which a web server can also serve.
class Folder final : public Storage {
 public:
  explicit Folder(std::filesystem::path root) : root_(std::move(root)) {}

  void put(const std::string& name, std::string_view bytes, std::string_view media_type) override;
  std::optional<std::string> get(const std::string& name) override;
  std::optional<Part> read(const std::string& name, std::size_t offset) override;
  bool has(const std::string& name) override;
  void remove(const std::string& name) override;
  void for_each(const std::function<void(const std::string& name)>& visit) override;

 private:
  std::optional<Part> read_up_to(const std::string& name, std::size_t offset, std::size_t max_bytes);
  std::filesystem::path path_of(const std::string& name) const;

  const std::filesystem::path root_;
};

}  // namespace linli::storage
