#include "common/pictures/model.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "core/random.hpp"
#include "platform/storage/storage.hpp"

namespace linli::pictures {

std::string new_name(std::string_view extension) {
  std::string uuid = random_token();
  for (const std::size_t place : {8, 13, 18, 23}) uuid.insert(place, "-");
  return fmt::format("blogs/{}/{}/{}.{}", random_below(16), random_below(16), uuid, extension);
}

std::optional<std::string> name_in(std::string_view address) {
  if (address.starts_with("/imgs/")) address.remove_prefix(5);
  if (address.starts_with('/')) address.remove_prefix(1);
  return storage::is_valid_name(address) ? std::optional(std::string(address)) : std::nullopt;
}

}  // namespace linli::pictures
