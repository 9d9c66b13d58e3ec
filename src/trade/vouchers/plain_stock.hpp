#pragma once

#include <optional>
#include <vector>

#include "platform/events/topic.hpp"
#include "platform/sql/connection.hpp"
#include "trade/vouchers/model.hpp"
#include "trade/vouchers/sales.hpp"

// The stock of a plain voucher that has one. MySQL decides it, in the transaction of each purchase. Every
// write publishes the event.
namespace linli::vouchers::plain_stock {

inline constexpr events::Topic<VoucherId> changed{"voucher.stock_changed"};

// Leaves out a voucher that has none.
std::vector<Stock> of(sql::Connection& db, const std::vector<VoucherId>& vouchers);
std::optional<Stock> lock(sql::Connection& db, VoucherId voucher);
// The total follows it.
void set_left(sql::Connection& db, VoucherId voucher, std::int64_t left);
void remove(sql::Connection& db, VoucherId voucher);

// A unit for each of these new orders, or none. The voucher must be limited, and locked against edits.
Result<> take(sql::Connection& db, const Voucher& voucher, const std::vector<OrderId>& orders);
// Does nothing unless the order holds a unit.
void give_back(sql::Connection& db, VoucherId voucher, OrderId order);

}  // namespace linli::vouchers::plain_stock
