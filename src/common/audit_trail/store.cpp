#include "common/audit_trail/store.hpp"

#include "core/text.hpp"

namespace linli::audit_trail {

void record(sql::Connection& db, Deed deed, Time now) {
  deed.detail.resize(first_characters(deed.detail, 512).size());
  const auto changes =
      deed.changes.empty() ? std::nullopt : std::optional(json::encode(deed.changes, Zone()));
  db.execute(
      "INSERT INTO audit_entry (actor_id, action, shop_id, subject_id, detail, quoted_id, changes, created_at) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      deed.actor.person(), deed.action, deed.shop, deed.subject, deed.detail, deed.quoted, changes, now);
}

sql::Listing listing_of(const std::optional<std::vector<ShopId>>& shops) {
  sql::Listing listing(
      {.table = "audit_entry", .name = shops ? "by_shop" : "PRIMARY", .leading = {"shop_id"}});
  if (shops) listing.among("shop_id", *shops);
  return listing;
}

// Zero marks words whose writer is not on record, and so may be this person.
bool forget_some_words_of(sql::Connection& db, UserId user) {
  return db.execute(
               "UPDATE audit_entry SET detail = '', quoted_id = NULL WHERE quoted_id IN (?, 0) LIMIT 1000",
               user)
             .matched_rows > 0;
}

std::vector<std::int64_t> some_entries_by(sql::Connection& db, UserId actor) {
  return db.query<std::int64_t>("SELECT id FROM audit_entry WHERE actor_id = ? LIMIT 1000", actor);
}

std::vector<OrderId> change_actor(sql::Connection& db, const std::vector<std::int64_t>& entries,
                                  UserId nobody) {
  db.execute("UPDATE audit_entry SET actor_id = ? WHERE id" + sql::in(entries), nobody, entries);
  using enum Action;
  const std::vector on_orders{order_redeemed, refund_confirmed, use_undone,
                              order_refunded, order_cancelled,  order_extended};
  return db.query<OrderId>(
      "SELECT subject_id FROM audit_entry WHERE action" + sql::in(on_orders) + " AND id" + sql::in(entries),
      on_orders, entries);
}

void change_subject(sql::Connection& db, UserId user, UserId nobody) {
  using enum Action;
  const std::vector about_people{cashier_added, owner_added,   staff_removed, admin_granted, admin_revoked,
                                 user_banned,   user_unbanned, phone_changed, roles_changed};
  db.execute("UPDATE audit_entry SET detail = '', subject_id = ? WHERE subject_id = ? AND action" +
                 sql::in(about_people),
             nobody, user, about_people);
}

}  // namespace linli::audit_trail
