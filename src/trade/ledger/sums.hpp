#pragma once

#include <vector>

#include "platform/sql/connection.hpp"
#include "trade/ledger/model.hpp"

// What the entries add up to: by the quarter of an hour, and as each shop's balance. Statements and charts
// read only these. Amounts are in fen, and corrections can make them negative.
namespace linli::ledger {

// For post().
void add_to_sums(sql::Connection& db, const Entry& entry);

struct Sum {
  std::int64_t count = 0;
  std::int64_t amount = 0;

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

Sum total(sql::Connection& db, Kind kind, const Span& span);
// Over those shops, or else over all.
Sum total_at(sql::Connection& db, Kind kind, const std::optional<std::vector<ShopId>>& shops, Time begin,
             Time end);
std::vector<Slice> by_quarter(sql::Connection& db, Kind kind, const Span& span);

// What the site owes to one merchant for one shop.
struct Debt {
  ShopId shop_id;
  MerchantId merchant_id;
  std::int64_t amount = 0;
};
BOOST_DESCRIBE_STRUCT(Debt, (), (shop_id, merchant_id, amount))

// What it earned under another merchant is left out.
std::int64_t balance_of(sql::Connection& db, ShopId shop, MerchantId merchant);
// Whether or not it has been paid out.
std::vector<Debt> earned_in(sql::Connection& db, const Span& span);
// What was earned before that time and is still owed. A correction since then has already been taken off.
std::vector<Debt> unpaid_before(sql::Connection& db, Time time);

}  // namespace linli::ledger
