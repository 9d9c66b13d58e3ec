#pragma once

#include "platform/images/images.hpp"
#include "platform/storage/storage.hpp"

namespace linli::pictures {

// A picture's files in a store. Every function blocks, and may be repeated.
//
// A web server or a public bucket may serve the store without asking Linli. So a picture that must not be
// seen is moved into a folder whose name nobody can guess. That copy stays until the picture is deleted:
// whatever moves or backs it up at the same time finds it in one place or the other.
class Files {
 public:
  Files(storage::Storage& storage, std::string_view site_id);

  void put(const std::string& name, const images::Drawn& drawn) const;
  void withhold(const std::string& name) const;
  void show_again(const std::string& name) const;
  void remove(const std::string& name) const;

  // Whether it is shown or withheld.
  bool has(const std::string& name) const;

  // The name under which a file is withheld.
  std::string withheld(const std::string& file) const { return withheld_folder_ + file; }

 private:
  void copy_if_missing(const std::string& from, const std::string& to) const;

  storage::Storage& storage_;
  const std::string withheld_folder_;
};

}  // namespace linli::pictures
