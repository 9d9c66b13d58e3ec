#include "tools/import_shops/writer.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>

#include "core/lists.hpp"
#include "platform/json/write.hpp"
#include "shops/shops/identity.hpp"

namespace linli::import_shops {
namespace {

using shops::store::Sourced;

shops::ShopEdit edit_from(const ListedShop& row) {
  shops::ShopEdit edit{.type_id = row.type_id, .x = row.x, .y = row.y};
  static_cast<shops::Extras&>(edit) = row;
  return edit;
}

// Another source may have the same id for another shop, and a short number may be no more than the row's. So
// the plainer an id is, the more of the name, the address and the position must still agree.
bool is_same_shop(const ListedShop& row, const Sourced& shop) {
  constexpr std::size_t shortest_telling_number = 7;
  constexpr std::size_t shortest_map_id = 10;
  const std::string& id = row.source_id.value();
  const bool is_number = id.find_first_not_of("0123456789") == std::string::npos;
  if (shop.source_digest == digest_of(row) || (!is_number && id.size() >= shortest_map_id)) return true;

  const std::array agree{
      shops::NameCore(row.name.value).is_like(shops::NameCore(shop.name)),
      !shop.address.empty() && shops::key_of(row.address.value) == shops::key_of(shop.address),
      shops::metres_between({row.x.value, row.y.value}, {shop.x, shop.y}) <= shops::duplicate_metres};
  return std::ranges::count(agree, true) >= (is_number && id.size() < shortest_telling_number ? 2 : 1);
}

}  // namespace

std::int64_t digest_of(const ListedShop& row) {
  // It is stored, so it names each value itself, and does not follow the members of a shop.
  const std::vector<std::string> values{std::to_string(row.type_id.value),
                                        fmt::to_string(row.x.value),
                                        fmt::to_string(row.y.value),
                                        json::value_if_given(row.area).value_or(""),
                                        std::to_string(json::value_if_given(row.avg_price).value_or(0)),
                                        json::value_if_given(row.open_hours).value_or(""),
                                        json::value_if_given(row.images).value_or(""),
                                        json::value_if_given(row.phone).value_or("")};
  return shops::identity_of(row.name.value, row.address.value + json::encode(values, Zone())).front();
}

void Writer::take(std::int64_t row, ListedShop shop, std::optional<ShopId> existing) {
  batch_.push_back({.row = row, .shop = std::move(shop), .existing = existing});
}

bool Writer::match_by_source_id(Taken& taken, const std::vector<Sourced>& sourced) {
  for (const Sourced& shop : sourced) {
    if (shop.source_id != taken.shop.source_id || shop.id > newest_before_) continue;
    // Of several with one name and address, the id tells which.
    if (shop.name == taken.shop.name.value && shop.address == taken.shop.address.value &&
        !shop.address.empty())
      taken.existing = shop.id;
    if (!taken.existing && is_same_shop(taken.shop, shop) && matched_.insert(shop.id.value).second)
      taken.existing = shop.id;
    if (taken.existing == shop.id) return shop.source_digest == digest_of(taken.shop);
  }
  return false;
}

void Writer::write_batch() {
  std::vector<std::string> source_ids;
  for (const Taken& taken : batch_) {
    if (taken.shop.source_id) source_ids.push_back(*taken.shop.source_id);
  }
  const auto sourced = shops::store::with_source_ids(db_, source_ids);

  std::vector<Sourced> added;
  std::map<std::int64_t, const ListedShop*> changed;
  for (Taken& taken : batch_) {
    const ListedShop& row = taken.shop;
    if (match_by_source_id(taken, sourced)) {
      ++counts_.unchanged;  // So what an admin has corrected since then stays.
    } else if (taken.existing) {
      changed.emplace(taken.existing->value, &row);
    } else {
      added.push_back({shops::make_shop(row, job_.now), row.source_id,
                       row.source_id ? std::optional(digest_of(row)) : std::nullopt});
      neighbours_.add(taken.row, row.name.value, {row.x.value, row.y.value});
    }
  }
  counts_.added += std::ssize(added);
  if (!job_.is_dry_run) shops::store::insert_all(db_, added);
  for (const shops::Shop& shop :
       shops::store::find_all(db_, list_of(changed, [](const auto& entry) { return entry.first; })))
    update(shop, *changed.at(shop.id.value));
  batch_.clear();
}

void Writer::update(const shops::Shop& shop, const ListedShop& row) {
  shops::ShopEdit edit = edit_from(row);
  if (shops::key_of(row.name.value) != shops::key_of(shop.name)) edit.name = row.name;
  if (!row.address.value.empty() && shops::key_of(row.address.value) != shops::key_of(shop.address))
    edit.address = row.address;

  const bool is_as_listed =
      json::encode(shops::apply(shop, edit, shop.update_time), Zone()) == json::encode(shop, Zone());
  if (is_as_listed || shop.merged_into) {
    ++counts_.unchanged;
  } else if (shop.merchant_id) {
    ++counts_.owned;
  } else {
    ++counts_.updated;
    if (!job_.is_dry_run)
      shops::store::update(db_, shops::apply(shops::store::lock(db_, shop.id).value(), edit, job_.now));
  }
  if (row.source_id && !job_.is_dry_run)
    shops::store::set_source(db_, shop.id, *row.source_id, digest_of(row));
}

}  // namespace linli::import_shops
