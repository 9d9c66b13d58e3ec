#include "trade/orders/listing.hpp"

#include "common/module/access.hpp"
#include "core/text.hpp"
#include "people/accounts/store.hpp"
#include "platform/sql/table.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/store.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::orders {
namespace {

// Without an amount on record, it is the whole price.
constexpr std::string_view refunded_part =
    "IF(status IN ('refunding', 'refunded'), "
    "COALESCE((SELECT MAX(amount) FROM order_change WHERE order_id = listed.id AND to_status = 'refunding'), pay_value), NULL)";

const sql::RowSource order_rows{
    .columns = sql::columns_of<OrderRow>({{"id", "listed.id"},
                                          {"nick_name", "COALESCE(nick_name, '')"},
                                          {"shop_name", "name"},
                                          {"create_time", "created_at"},
                                          {"pay_time", "paid_at"},
                                          {"use_time", "used_at"},
                                          {"refund_time", "refunded_at"},
                                          {"refund_value", refunded_part}}),
    .from =
        fmt::format("FROM voucher_order AS listed JOIN {} AS terms USING (voucher_id, revision) "
                    "JOIN {} AS shop ON shop.id = shop_id LEFT JOIN {} AS account ON account.id = user_id "
                    "LEFT JOIN order_trade ON order_trade.order_id = listed.id",
                    vouchers::store::terms_view, shops::store::view, accounts::store::view)};

// Of the narrowest thing that is asked for.
sql::Index order_index(const OrderFilter& filter, bool by_shop) {
  const std::string table = "voucher_order";
  if (filter.id || filter.trade_no) return {.table = table, .name = "PRIMARY"};
  if (filter.user_id) return {.table = table, .name = "by_user"};
  if (filter.voucher_id)
    return {.table = table, .name = "listed_by_voucher", .leading = {"status"}, .time = "created_at"};
  if (by_shop)
    return {.table = table, .name = "listed_by_shop", .leading = {"shop_id", "status"}, .time = "created_at"};
  return {.table = table, .name = "listed", .leading = {"status"}, .time = "created_at"};
}

Result<sql::Listing> order_listing(sql::Connection& db, UserId viewer, const OrderFilter& filter,
                                   const Zone& zone) {
  const auto reach = staff::reach_of(db, viewer, Access::order_reader);
  if (!reach) return std::unexpected(reach.error());
  const shops::Reach meant = shops::narrow_to(*reach, filter.shop_id);
  auto statuses = this_or_all(filter.status);
  std::erase(statuses, Status::queued);

  sql::Listing listing(order_index(filter, meant.has_value()));
  if (meant && filter.voucher_id) {
    // All its orders are of its shop, so that is asked once instead of for each.
    const auto voucher = vouchers::store::find(db, *filter.voucher_id);
    if (!voucher || std::ranges::count(*meant, voucher->shop_id) == 0) statuses.clear();
  } else if (meant) {
    listing.among("shop_id", *meant);
  }
  if (filter.trade_no) listing.among("id", store::paid_by_trade(db, trim(filter.trade_no->value)));
  const auto start_of = [&](std::optional<Day> day, int days_later) {
    return day ? std::optional(zone.start_of(*day + std::chrono::days{days_later})) : std::nullopt;
  };
  return listing.among("status", statuses)
      .where("created_at >= ?", start_of(filter.from, 0))
      .where("created_at < ?", start_of(filter.to, 1))
      .where("id = ?", filter.id)
      .where("voucher_id = ?", filter.voucher_id)
      .where("user_id = ?", filter.user_id);
}

}  // namespace

std::optional<OrderRow> order_row(sql::Connection& db, OrderId id) {
  const auto rows = sql::rows_with<OrderRow>(db, order_rows, {id.value});
  return rows.empty() ? std::nullopt : std::optional(rows.front());
}

Result<sql::Table<OrderRow>> order_table(sql::Connection& db, UserId viewer, const OrderFilter& filter,
                                         const Zone& zone, Page page) {
  const auto listing = order_listing(db, viewer, filter, zone);
  if (!listing) return std::unexpected(listing.error());
  return sql::table_of<OrderRow>(db, order_rows, sql::page_of(db, *listing, page));
}

Result<OrderBatch> orders_after(sql::Connection& db, UserId viewer, const OrderFilter& filter,
                                const Zone& zone, const std::optional<sql::Place>& after,
                                std::int64_t count) {
  const auto listing = order_listing(db, viewer, filter, zone);
  if (!listing) return std::unexpected(listing.error());
  const auto places = listing->next(db, count, after);
  return OrderBatch{
      .rows = sql::rows_with<OrderRow>(db, order_rows, list_of(places, &sql::Place::id)),
      .resume_after = std::ssize(places) == count ? std::optional(places.back()) : std::nullopt};
}

}  // namespace linli::orders
