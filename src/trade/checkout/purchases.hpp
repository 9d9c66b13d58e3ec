#pragma once

#include "trade/checkout/carts.hpp"
#include "trade/vouchers/model.hpp"

// Buying plain vouchers, inside the caller's transaction.
namespace linli::checkout {

// Orders cost nothing until they are paid, so one person can have only so many.
inline constexpr std::int64_t max_not_yet_paid = 500;

// One request's orders, whose ids are consecutive.
struct Purchase {
  OrderId first_order;
  std::int64_t units = 0;
  UserId user;
  std::optional<std::string> cart_stamp;  // Nothing for a voucher that is bought by itself.

  std::vector<OrderId> orders() const;
};
BOOST_DESCRIBE_STRUCT(Purchase, (), (first_order, units, user, cart_stamp))

// A line as the buyer saw it.
struct SeenLine {
  VoucherId voucher_id;
  std::int64_t count = 1;
  std::optional<std::int64_t> seen_revision;
};
BOOST_DESCRIBE_STRUCT(SeenLine, (), (voucher_id, count, seen_revision))

// What the buyer was shown. Whatever of it is given must still hold.
struct Confirmation {
  std::optional<Money> total;
  std::optional<std::vector<SeenLine>> lines;
};
BOOST_DESCRIBE_STRUCT(Confirmation, (), (total, lines))

// Orders all the lines at today's prices, or refuses. For a cart that has been through here before, as from a
// second device, it gives that earlier purchase.
Result<Purchase> place(sql::Connection& db, const Purchase& wanted, const std::vector<CartLine>& lines,
                       const Confirmation& seen, Time now);

Result<> check_plain(const std::optional<vouchers::Voucher>& voucher);

void forget_carts_of(sql::Connection& db, UserId user);

}  // namespace linli::checkout
