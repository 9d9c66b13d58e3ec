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
  Money collected;  // At the counter. A card's whole price is due at its first visit.
};
BOOST_DESCRIBE_STRUCT(Use, (), (order_id, shop_id, collected))

// Those that a cashier's request made, of the buyer's orders of that order's voucher.
std::vector<Use> made_by(sql::Connection& db, UserId cashier, const std::string& request_id,
                         const Order& order);

struct Entry {
  OrderId order_id;
  std::string title;
  std::string cashier_name;
  Money collected;
  Time time;
};
BOOST_DESCRIBE_STRUCT(Entry, (), (order_id, title, cashier_name, collected, time))

struct Totals {
  std::int64_t count = 0;
  std::int64_t collected = 0;  // Fen.
};
BOOST_DESCRIBE_STRUCT(Totals, (), (count, collected))

struct Shift : Totals {
  std::vector<Entry> rows;  // A page of them, newest first.
};
BOOST_DESCRIBE_STRUCT(Shift, (Totals), (rows))

// By anyone, unless a cashier is given.
Shift at(sql::Connection& db, ShopId branch, Time since, std::optional<UserId> cashier, Page page);

}  // namespace linli::orders::uses
