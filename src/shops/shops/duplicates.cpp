#include "shops/shops/duplicates.hpp"

#include <algorithm>
#include <bit>
#include <cctype>
#include <cmath>

#include "core/page.hpp"
#include "core/text.hpp"
#include "shops/shops/identity.hpp"
#include "shops/shops/store.hpp"

namespace linli::shops {

NameCore::NameCore(std::string_view name) {
  const std::string key = key_of(name);
  std::string_view rest = std::string_view(key).substr(0, key.find('(', 1));
  while (!rest.empty() && length_ < max_length) {
    const std::string_view character = first_characters(rest, 1);
    rest.remove_prefix(character.size());
    if (character.size() == 1 && std::isalnum(static_cast<unsigned char>(character.front())) == 0) continue;
    const std::size_t hash = std::hash<std::string_view>()(character);
    characters_.at(length_++) = static_cast<std::uint16_t>(hash);
    mask_ |= std::uint64_t{1} << (hash % 64);
  }
}

// Of the longest sequence of characters that both have.
std::size_t NameCore::common_length(const NameCore& other) const {
  std::array<std::size_t, max_length + 1> lengths{};
  for (std::size_t mine = 0; mine < length_; ++mine) {
    const auto before = lengths;
    for (std::size_t theirs = 0; theirs < other.length_; ++theirs) {
      lengths[theirs + 1] = characters_[mine] == other.characters_[theirs]
                                ? before[theirs] + 1
                                : std::max(before[theirs + 1], lengths[theirs]);
    }
  }
  return lengths.at(other.length_);
}

bool NameCore::is_like(const NameCore& other) const {
  const std::size_t shorter = std::min(length_, other.length_);
  const int fewer_bits = std::min(std::popcount(mask_), std::popcount(other.mask_));
  if (shorter == 0 || 2 * std::popcount(mask_ & other.mask_) < fewer_bits) return false;

  const std::size_t common = common_length(other);
  const bool begin_alike = shorter == 2 && characters_.front() == other.characters_.front();
  const bool is_contained = common == shorter && (shorter > 2 || begin_alike);
  const bool share_three_quarters = 8 * common >= 3 * (std::size_t{length_} + other.length_);
  return is_contained || share_three_quarters;
}

std::vector<Duplicate> duplicates_of(sql::Connection& db, std::string_view name, Point place,
                                     Suspended suspended) {
  const NameCore core(name);
  std::vector<Duplicate> found;
  store::for_each_within(db, box_around(place, duplicate_metres), [&](const store::Standing& shop) {
    if (shop.status == Status::suspended && suspended == Suspended::left_out) return;
    const double metres = metres_between(place, shop.place);
    if (metres <= duplicate_metres && core.is_like(NameCore(shop.name)))
      found.push_back(
          {.id = shop.id, .name = shop.name, .address = shop.address, .distance = std::round(metres)});
  });
  std::ranges::sort(found, {}, [](const Duplicate& shop) { return std::pair(shop.distance, shop.id); });
  return Page{0, 5}.of(found);
}

}  // namespace linli::shops
