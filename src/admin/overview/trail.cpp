#include "admin/overview/trail.hpp"

#include "core/lists.hpp"
#include "people/accounts/store.hpp"
#include "platform/json/read.hpp"
#include "platform/sql/table.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/store.hpp"
#include "trade/orders/store.hpp"

namespace linli::overview {

namespace {

struct StoredEntry : TrailEntry {
  std::optional<std::string> changes;
};
BOOST_DESCRIBE_STRUCT(StoredEntry, (TrailEntry), (changes))

TrailRow row_of(const StoredEntry& entry) {
  return {static_cast<const TrailEntry&>(entry),
          json::decode<std::vector<audit_trail::Change>>(entry.changes.value_or("[]"), Zone())};
}

}  // namespace

Result<sql::Table<TrailRow>> trail_table(sql::Connection& db, UserId viewer, const TrailFilter& filter,
                                         Page page) {
  const auto reach = staff::reach_of(db, viewer);
  if (!reach) return std::unexpected(reach.error());
  const sql::RowSource source{
      .columns = sql::columns_of<StoredEntry>({{"id", "listed.id"},
                                               {"actor_name", "nick_name"},
                                               {"shop_name", "name"},
                                               {"create_time", "created_at"}}),
      .from = fmt::format(
          "FROM {} AS listed LEFT JOIN {} AS account ON account.id = actor_id LEFT JOIN {} AS shop ON shop.id = shop_id",
          audit_trail::view, accounts::store::view, shops::store::view)};
  const sql::Listing listing = audit_trail::listing_of(shops::narrow_to(*reach, filter.shop_id));
  const sql::Found found = sql::page_of(db, listing, page);
  return sql::Table<TrailRow>{static_cast<const sql::Total&>(found),
                              list_of(sql::rows_with<StoredEntry>(db, source, found.ids), row_of)};
}

bool disown_some_deeds(sql::Connection& db, UserId leaver, Time now) {
  const auto entries = audit_trail::some_entries_by(db, leaver);
  if (entries.empty()) return false;
  const UserId nobody = accounts::store::unused_id(db, now);
  orders::store::change_actor(db, audit_trail::change_actor(db, entries, nobody), leaver, nobody);
  return true;
}

}  // namespace linli::overview
