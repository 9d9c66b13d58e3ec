#pragma once

#include <functional>

#include "platform/sql/connection.hpp"

// What each shop's orders add up to, by the quarter of an hour, so that statements need not read the orders.
namespace linli::orders::tally {

// A use is `collected` if its order was paid to the shop at its counter, and otherwise `owed`.
BOOST_DEFINE_ENUM_CLASS(Measure, sold, collected, owed, refunded)

// Counts one sale, use or refund of that order.
void add(sql::Connection& db, OrderId order, ShopId shop, Measure measure, Time time, Money amount);

struct Sum {
  std::int64_t count = 0;
  std::int64_t amount = 0;  // Fen.

  Sum operator+(const Sum& other) const { return {count + other.count, amount + other.amount}; }
};
BOOST_DESCRIBE_STRUCT(Sum, (), (count, amount))

struct Slice : Sum {
  Time time;
};
BOOST_DESCRIBE_STRUCT(Slice, (Sum), (time))

// It begins and ends on a quarter of an hour.
struct Span {
  ShopId shop;
  Time begin;
  Time end;
};
BOOST_DESCRIBE_STRUCT(Span, (), (shop, begin, end))

Sum total(sql::Connection& db, Measure measure, const Span& span);
std::vector<Slice> by_quarter(sql::Connection& db, Measure measure, const Span& span);

}  // namespace linli::orders::tally
