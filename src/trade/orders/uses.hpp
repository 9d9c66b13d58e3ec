#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/page.hpp"
#include "platform/sql/connection.hpp"
#include "trade/orders/model.hpp"

// The uses that orders' histories record: each visit of a card, and each redemption.
namespace linli::orders::uses {

struct Use {
  OrderId order_id;
  ShopId shop_id;
  Money collected;      // At the counter. A card's whole price is due at its first visit.
  std::int64_t id = 0;  // Once it has been made.
};
BOOST_DESCRIBE_STRUCT(Use, (), (order_id, shop_id, collected, id))

// A cashier can take back a use of their own for this long.
inline constexpr Millis time_to_undo = std::chrono::minutes{10};

struct Made {
  OrderId order_id;
  ShopId shop_id;
  std::optional<UserId> cashier;
  Time time;
  bool is_undone = false;
};
BOOST_DESCRIBE_STRUCT(Made, (), (order_id, shop_id, cashier, time, is_undone))

std::optional<Made> find(sql::Connection& db, std::int64_t id);
// The id of an order's latest use that stands.
std::optional<std::int64_t> latest_of(sql::Connection& db, OrderId order);
void mark_latest_undone(sql::Connection& db, OrderId order);

// Those that a cashier's request made, of the buyer's orders of that order's voucher.
std::vector<Use> made_by(sql::Connection& db, UserId cashier, const std::string& request_id,
                         const Order& order);

struct Entry {
  OrderId order_id;
  std::string title;
  std::string cashier_name;
  Money collected;
  Time time;
  std::int64_t id = 0;
  bool is_undone = false;
  std::optional<Time> undo_until;  // If whoever reads this made it, and it is the order's latest.
};
BOOST_DESCRIBE_STRUCT(Entry, (), (order_id, title, cashier_name, collected, time, id, is_undone, undo_until))

struct Totals {
  std::int64_t count = 0;
  std::int64_t collected = 0;  // Fen.
};
BOOST_DESCRIBE_STRUCT(Totals, (), (count, collected))

struct Shift : Totals {
  std::vector<Entry> rows;  // A page of them, newest first.
};
BOOST_DESCRIBE_STRUCT(Shift, (Totals), (rows))

struct ShiftFilter {
  ShopId branch;
  Time since;
  std::optional<UserId> cashier;  // Nothing is anyone.
};
BOOST_DESCRIBE_STRUCT(ShiftFilter, (), (branch, since, cashier))

// Its totals leave out the uses that were taken back.
Shift at(sql::Connection& db, const ShiftFilter& filter, UserId reader, Time now, Page page);

}  // namespace linli::orders::uses
