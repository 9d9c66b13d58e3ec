#include "discovery/shares/store.hpp"

#include "people/accounts/store.hpp"
#include "platform/sql/columns.hpp"
#include "shops/shops/store.hpp"
#include "social/blogs/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::shares::store {
namespace {

const std::string link_columns = sql::columns_of<Link>();

// A row by that link from the last day, whose credit goes on. A later arrival is a new one.
template <class Who>
std::optional<std::int64_t> recent_row(sql::Connection& db, const Arrival& arrival, std::string_view who_is,
                                       Who who) {
  return db.query_one<std::int64_t>(
      fmt::format(
          "SELECT id FROM share_arrival WHERE {} AND ends_at > ? AND arrived_at > ? AND ({}) = (?, ?, ?, ?) LIMIT 1",
          who_is, link_columns),
      who, arrival.time, arrival.time - std::chrono::days{1}, arrival.link);
}

}  // namespace

std::optional<Subject> subject_of(sql::Connection& db, const Link& link) {
  switch (link.kind) {
    case Kind::voucher:
      if (const auto voucher = vouchers::store::find(db, {link.subject_id}))
        return Subject{voucher->shop_id, voucher->title};
      break;
    case Kind::shop:
      if (const auto shop = shops::store::successor_of(db, {link.subject_id}))
        return Subject{shop->id, shop->name};
      break;
    case Kind::blog:
      if (const auto found = blogs::store::find_all(db, {link.subject_id}); !found.empty())
        return Subject{found.front().shop_id, found.front().title};
      break;
  }
  return std::nullopt;
}

void note(sql::Connection& db, const Arrival& arrival) {
  const auto& [link, device, user, time] = arrival;
  const auto subject = subject_of(db, link);
  if (!subject || accounts::store::is_locked_out(db, link.sharer_id)) return;
  const auto as_guest = recent_row(db, arrival, "device = ? AND user_id IS NULL", device);
  if (!user && as_guest) return;

  if (user) {
    // One person's arrivals take turns on this lock, so their times never overlap.
    if (!accounts::store::lock(db, *user)) return;
    if (as_guest) db.execute("DELETE FROM share_arrival WHERE id = ? AND user_id IS NULL", as_guest);
    if (user == link.sharer_id || recent_row(db, arrival, "user_id = ?", user)) return;
    db.execute("UPDATE share_arrival SET ends_at = GREATEST(arrived_at, ?) WHERE user_id = ? AND ends_at > ?",
               time, user, time);
  }
  db.execute("INSERT INTO share_arrival " +
                 sql::values_for(link_columns + ", shop_id, device, user_id, arrived_at, ends_at"),
             link, subject->shop, device, user, time, time + credit_lasts);
}

std::optional<Link> link_behind(sql::Connection& db, UserId buyer, Time placed) {
  return db.query_one<Link>(
      "SELECT " + link_columns +
          " FROM share_arrival WHERE user_id = ? AND arrived_at <= ? AND ends_at > ? LIMIT 1",
      buyer, placed, placed);
}

bool move_some(sql::Connection& db, ShopId from, ShopId into) {
  return db.execute("UPDATE share_arrival SET shop_id = ? WHERE shop_id = ? LIMIT 1000", into, from)
             .matched_rows > 0;
}

bool remove_some_of(sql::Connection& db, UserId user) {
  return db.execute("DELETE FROM share_arrival WHERE user_id = ? LIMIT 1000", user).matched_rows > 0 ||
         db.execute("DELETE FROM share_arrival WHERE sharer_id = ? LIMIT 1000", user).matched_rows > 0;
}

bool remove_some_before(sql::Connection& db, Time time) {
  return db.execute("DELETE FROM share_arrival WHERE arrived_at < ? LIMIT 1000", time).matched_rows > 0;
}

}  // namespace linli::shares::store
