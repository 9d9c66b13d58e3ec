#include "tools/import_hmdp/source_pictures.hpp"

#include <set>

#include "platform/storage/storage.hpp"

namespace linli::import_hmdp {

Task<Tally> take_pictures(pictures::Service& pictures, std::filesystem::path folder,
                          const Observer& observer) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_directory()) names.insert(entry.path().lexically_relative(folder));
  }

  storage::Folder source(folder);
  Tally tally{.label = "pictures"};
  std::int64_t done = 0;
  for (const std::string& name : names) {
    Result<bool> taken = refuse("unusable", "", "it is hidden, no plain file, or has an unusable name");
    if (storage::is_valid_name(name) && source.has(name)) {
      taken = co_await pictures.adopt(name, std::filesystem::file_size(folder / name),
                                      [&] { return source.get(name).value(); });
    }
    if (!taken) observer.on_not_taken(name, taken.error().en);
    ++(!taken ? tally.not_taken : *taken ? tally.taken : tally.already_there);
    observer.on_progress(tally.label, ++done, std::ssize(names));
  }
  co_return tally;
}

}  // namespace linli::import_hmdp
