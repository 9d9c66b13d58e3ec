#pragma once

#include "core/zone.hpp"
#include "platform/http/paging.hpp"
#include "platform/json/fields.hpp"
#include "platform/sql/listing.hpp"
#include "trade/orders/model.hpp"

// The table of orders that merchants and admins page through, newest first. Every filter has an index, so
// that a page costs the same however long the history is.
namespace linli::orders {

struct OrderFilter : http::Paging {
  std::optional<OrderId> id;
  std::optional<VoucherId> voucher_id;
  std::optional<UserId> user_id;
  std::optional<Status> status;
  std::optional<ShopId> shop_id;
  std::optional<Day> from;  // The first and the last day on which they were ordered.
  std::optional<Day> to;
  std::optional<json::Text<1, 64>> trade_no;
};
BOOST_DESCRIBE_STRUCT(OrderFilter, (http::Paging),
                      (id, voucher_id, user_id, status, shop_id, from, to, trade_no))

struct OrderRow : Receipt {
  OrderId id;
  UserId user_id;
  std::string nick_name;
  VoucherId voucher_id;
  std::string title;
  std::string shop_name;
  Status status{};
  Money pay_value;
  Time create_time;
  std::optional<Time> pay_time;
  std::optional<Time> use_time;
  std::optional<Time> refund_time;
  std::optional<std::int64_t> uses;
  std::int64_t visits = 0;
  bool paid_at_counter = false;
  std::optional<Money> refund_value;  // Once a refund has been asked for.
  std::int64_t commission_bps = 0;
};
BOOST_DESCRIBE_STRUCT(OrderRow, (Receipt),
                      (id, user_id, nick_name, voucher_id, title, shop_name, status, pay_value, create_time,
                       pay_time, use_time, refund_time, uses, visits, paid_at_counter, refund_value,
                       commission_bps))

std::optional<OrderRow> order_row(sql::Connection& db, OrderId id);

// These show an owner only the orders of their own shops.
Result<sql::Table<OrderRow>> order_table(sql::Connection& db, UserId viewer, const OrderFilter& filter,
                                         const Zone& zone, Page page);

struct OrderBatch {
  std::vector<OrderRow> rows;
  std::optional<sql::Place> resume_after;  // Nothing at the end.
};

// For walking through all of them.
Result<OrderBatch> orders_after(sql::Connection& db, UserId viewer, const OrderFilter& filter,
                                const Zone& zone, const std::optional<sql::Place>& after, std::int64_t count);

}  // namespace linli::orders
