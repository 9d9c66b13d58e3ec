#include "trade/orders/listing.hpp"

#include <fmt/core.h>

#include "core/fold.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "people/accounts/model.hpp"
#include "common/text_index/index.hpp"
#include "shops/shops/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::console {
namespace {

using Ids = std::vector<std::int64_t>;
using sql::Listing;

// A page's ids are found first, in an index. Only they are then joined to the rest of their rows.
struct Found : sql::Total {
  Ids ids;
};

struct RowSource {
  std::string columns;
  std::string tables;  // The first is the listed one, under the name `listed`.
};

const RowSource order_source{
    "listed.id, user_id, COALESCE(nick_name, ''), voucher_id, title, name, status, listed.pay_value, "
    "listed.created_at, paid_at, used_at, refunded_at",
    "voucher_order AS listed JOIN voucher_terms USING (voucher_id, revision) "
    "JOIN shop ON shop.id = listed.shop_id LEFT JOIN account ON account.id = user_id"};

// In the order of the ids.
template <class Row>
std::vector<Row> rows_with(sql::Connection& db, const RowSource& source, const Ids& ids) {
  if (ids.empty()) return {};
  return db.query<Row>(
      fmt::format("SELECT STRAIGHT_JOIN {} FROM {} WHERE listed.id{} ORDER BY FIELD(listed.id, {})",
                  source.columns, source.tables, sql::in(ids), sql::placeholders(ids.size())),
      ids, ids);
}

template <class Row>
Table<Row> table_of(sql::Connection& db, const RowSource& source, const Found& found) {
  return {static_cast<const sql::Total&>(found), rows_with<Row>(db, source, found.ids)};
}

Found page_of(sql::Connection& db, const Listing& listing, Page page) {
  return {listing.total(db, page), list_of(page.of(listing.next(db, page.end())), &sql::Place::id)};
}

// With an id that is to come first, whatever its name.
Found page_by_name(sql::Connection& db, const search::NameQuery& query, Page page,
                   std::optional<std::int64_t> first = std::nullopt) {
  constexpr std::int64_t matches_ahead = 100;
  const std::int64_t sought = sql::Total::rows_to_seek(page, matches_ahead);
  Ids ids = search::find_by_name(db, query, sought);
  if (first) {
    std::erase(ids, *first);
    ids.insert(ids.begin(), *first);
  }
  return {sql::Total::of(std::ssize(ids), sought), page.of(ids)};
}

// The shops that the viewer may see and has asked for. Nothing means all.
staff::store::Reach shops_meant(const Viewer& viewer, std::optional<ShopId> asked) {
  if (!asked) return viewer.shops;
  const bool is_seen = !viewer.shops || std::ranges::count(*viewer.shops, *asked) > 0;
  return is_seen ? std::vector{*asked} : std::vector<ShopId>();
}

// The one asked for, or else every one.
template <class Enum>
std::vector<Enum> values_meant(std::optional<Enum> asked) {
  if (asked) return {*asked};
  std::vector<Enum> all;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
      [&](auto enumerator) { all.push_back(enumerator.value); });
  return all;
}

Found find_shops(sql::Connection& db, const ShopFilter& filter, const Viewer& viewer, Page page) {
  const std::string part = filter.name ? fold(filter.name->value) : "";
  if (viewer.shops) {
    // A merchant has few shops, so their names are simply read.
    return page_of(db,
                   Listing({"shop", "PRIMARY"})
                       .among("id", *viewer.shops)
                       .where("INSTR(name, TRIM(?))", filter.name)
                       .where("type_id = ?", filter.type_id),
                   page);
  }
  if (part.empty()) {
    return page_of(
        db, Listing({"shop", filter.type_id ? "by_type" : "PRIMARY"}).where("type_id = ?", filter.type_id),
        page);
  }
  return page_by_name(db, {search::Kind::shop, part, filter.type_id.value_or(ShopTypeId{}).value}, page);
}

Found find_users(sql::Connection& db, std::string_view text, Page page) {
  const std::string part = fold(text);
  if (part.empty()) return page_of(db, Listing({"account", "PRIMARY"}), page);
  if (const auto phone = accounts::normalise_phone(part))
    return page_of(db, Listing({"account", "one_per_phone"}).where("phone = ?", phone), page);
  const auto by_id = db.query_one<std::int64_t>("SELECT id FROM account WHERE id = ?", parse_integer(part));
  return page_by_name(db, {search::Kind::user, part}, page, by_id);
}

// Of the narrowest thing that is asked for.
sql::Index order_index(const OrderFilter& filter, bool by_shop) {
  if (filter.id) return {"voucher_order", "PRIMARY"};
  if (filter.user_id) return {"voucher_order", "by_user"};
  if (filter.voucher_id) return {"voucher_order", "listed_by_voucher", {"status"}, "created_at"};
  if (by_shop) return {"voucher_order", "listed_by_shop", {"shop_id", "status"}, "created_at"};
  return {"voucher_order", "listed", {"status"}, "created_at"};
}

Listing order_listing(sql::Connection& db, const OrderFilter& filter, const Viewer& viewer) {
  const auto start_of = [&](std::optional<Day> day, int later) {
    return day ? std::optional(viewer.zone.start_of(*day + std::chrono::days{later})) : std::nullopt;
  };
  const auto shops = shops_meant(viewer, filter.shop_id);
  auto statuses = values_meant(filter.status);
  std::erase(statuses, orders::Status::queued);

  Listing listing(order_index(filter, shops.has_value()));
  if (shops && filter.voucher_id) {
    // All its orders are of its shop, so that is asked once instead of for each.
    const auto voucher = vouchers::store::find(db, *filter.voucher_id);
    if (!voucher || std::ranges::count(*shops, voucher->shop_id) == 0) statuses.clear();
  } else if (shops) {
    listing.among("shop_id", *shops);
  }
  return listing.among("status", statuses)
      .where("created_at >= ?", start_of(filter.from, 0))
      .where("created_at < ?", start_of(filter.to, 1))
      .where("id = ?", filter.id)
      .where("voucher_id = ?", filter.voucher_id)
      .where("user_id = ?", filter.user_id);
}

}  // namespace

Result<Viewer> viewer_for(sql::Connection& db, UserId user, const Zone& zone) {
  auto shops = staff::store::reach_of(db, user, staff::Role::owner);
  if (!shops) return std::unexpected(shops.error());
  return Viewer{std::move(*shops), zone};
}

Table<shops::Shop> list(sql::Connection& db, const ShopFilter& filter, const Viewer& viewer, Page page) {
  return table_of<shops::Shop>(db, {std::string(shops::store::columns), "shop AS listed"},
                               find_shops(db, filter, viewer, page));
}

Table<VoucherRow> list(sql::Connection& db, const VoucherFilter& filter, const Viewer& viewer, Page page) {
  const auto shops = shops_meant(viewer, filter.shop_id);
  Listing listing({"voucher", shops ? "listed_by_shop" : "listed", {"shop_id", "kind"}});
  if (shops) listing.among("shop_id", *shops);
  listing.among("kind", values_meant(filter.kind));
  return table_of<VoucherRow>(
      db,
      {"listed.id, shop_id, name, title, sub_title, pay_value, actual_value, kind, status, begin_at, end_at, "
       "stock, total, rules, use_from, use_until, hold_minutes, limit_per_user, new_customers_only",
       "voucher AS listed JOIN shop ON shop.id = shop_id LEFT JOIN flash_sale ON voucher_id = listed.id"},
      page_of(db, listing, page));
}

Table<OrderRow> list(sql::Connection& db, const OrderFilter& filter, const Viewer& viewer, Page page) {
  return table_of<OrderRow>(db, order_source, page_of(db, order_listing(db, filter, viewer), page));
}

OrderBatch orders_after(sql::Connection& db, const OrderFilter& filter, const Viewer& viewer,
                        const std::optional<sql::Place>& after, std::int64_t count) {
  const auto places = order_listing(db, filter, viewer).next(db, count, after);
  return {.rows = rows_with<OrderRow>(db, order_source, list_of(places, &sql::Place::id)),
          .resume_after = std::ssize(places) == count ? std::optional(places.back()) : std::nullopt};
}

Table<UserRow> list(sql::Connection& db, const UserFilter& filter, const Viewer& /*viewer*/, Page page) {
  return table_of<UserRow>(
      db, {"id, phone, nick_name, icon, is_admin, created_at, state = 'banned'", "account AS listed"},
      find_users(db, json::value_if_given(filter.q).value_or(""), page));
}

Table<TrailRow> list(sql::Connection& db, const TrailFilter& filter, const Viewer& viewer, Page page) {
  const auto shops = shops_meant(viewer, filter.shop_id);
  Listing listing({"audit_entry", shops ? "by_shop" : "PRIMARY", {"shop_id"}});
  if (shops) listing.among("shop_id", *shops);
  return table_of<TrailRow>(
      db,
      {"listed.id, actor_id, nick_name, action, name, subject_id, detail, listed.created_at",
       "audit_entry AS listed LEFT JOIN account ON account.id = actor_id LEFT JOIN shop ON shop.id = shop_id"},
      page_of(db, listing, page));
}

Table<ApplicationRow> list(sql::Connection& db, const ApplicationFilter& filter, const Viewer& /*viewer*/,
                           Page page) {
  Listing listing({"merchant_application", filter.status ? "by_status" : "PRIMARY"});
  listing.where("status = ?", filter.status);
  return table_of<ApplicationRow>(
      db,
      {fmt::format("{}, (SELECT nick_name FROM account WHERE account.id = user_id)",
                   merchants::application_columns),
       "merchant_application AS listed"},
      page_of(db, listing, page));
}

}  // namespace linli::console
