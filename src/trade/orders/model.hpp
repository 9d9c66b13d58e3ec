#pragma once

#include <boost/describe/enum.hpp>
#include <optional>

#include "trade/vouchers/model.hpp"

// docs/trade.md draws this state machine.
namespace linli::orders {

// `queued` means accepted but not yet stored, so no row has it.
BOOST_DEFINE_ENUM_CLASS(Status, queued, unpaid, reserved, paid, used, cancelled, refunding, refunded, failed)

// `refund` asks for the money back, and `repay` says that it is back. `visit` is a use of a card other than
// its last. The last four are corrections: `undo` takes a use back, `uncollect` the one at which the counter
// took the price, and `reverse` all of them, for a refund.
BOOST_DEFINE_ENUM_CLASS(Event, pay, redeem, cancel, expire, refund, repay, visit, undo, uncollect, reverse,
                        extend)

constexpr bool is_use(Event event) {
  return event == Event::visit || event == Event::redeem;
}

// Nothing if the event cannot happen in that status.
std::optional<Status> after(Status status, Event event);

// A live order holds a unit.
constexpr bool is_live(Status status) {
  return status != Status::cancelled && status != Status::refunded && status != Status::failed;
}

constexpr bool is_usable(Status status) {
  return status == Status::reserved || status == Status::paid;
}

// How a buyer's orders are sorted into lists. Each status is in one.
BOOST_DEFINE_ENUM_CLASS(Tab, unpaid, usable, used, closed)

constexpr Tab tab_of(Status status) {
  if (status == Status::queued || status == Status::unpaid) return Tab::unpaid;
  if (is_usable(status)) return Tab::usable;
  return status == Status::used ? Tab::used : Tab::closed;
}

// All that a new order's row is given.
struct Placement {
  OrderId id;
  UserId user_id;
  VoucherId voucher_id;
  Status status = Status::reserved;
  bool is_flash = false;
  Money pay_value;
  Time created_at;
  ShopId shop_id;
  std::int64_t revision = 1;
  std::optional<Time> due_at;  // When it expires, if it stays in this status.
  std::int64_t commission_bps = 0;

  vouchers::Revision bought() const { return {voucher_id, revision}; }
  bool is_overdue(Time now) const { return due_at && now >= due_at; }
};
BOOST_DESCRIBE_STRUCT(Placement, (),
                      (id, user_id, voucher_id, status, is_flash, pay_value, created_at, shop_id, revision,
                       due_at, commission_bps))

struct Order : Placement {
  std::int64_t visits = 0;
  bool paid_at_counter = false;  // The shop has its money, not the site.
  std::optional<Time> extended_until = std::nullopt;
  bool paid_to_merchant = false;  // Online, into the merchant's own account.
  std::optional<Time> paid_at = std::nullopt;
  std::optional<Time> refundable_until = std::nullopt;  // It must end while its provider still refunds.
};
BOOST_DESCRIBE_STRUCT(Order, (Placement),
                      (visits, paid_at_counter, extended_until, paid_to_merchant, paid_at, refundable_until))

// How it was paid online.
struct Receipt {
  std::optional<std::string> paid_with;
  std::optional<std::string> trade_no;  // The provider's own number.
};
BOOST_DESCRIBE_STRUCT(Receipt, (), (paid_with, trade_no))

// These take the terms that the order bought.

// The end of its own use window; nothing if it has none.
std::optional<Time> usable_until(const Order& order, const vouchers::Terms& terms);
// Moves that end towards the given time, and returns whether it moved. The time to pay, and a shorter hold,
// stay as they are.
bool put_off_end(Order& order, const vouchers::Terms& terms, Time until);
// Zero once it has ended.
std::int64_t uses_left(const Order& order, const vouchers::Terms& terms);
// The part of its price that its visits have not used. Each visit's share is rounded so that they add up to
// the whole, and no fen is lost.
Money unused_part(const Order& order, const vouchers::Terms& terms);
Money used_part(const Order& order, const vouchers::Terms& terms);

// Makes the orders for one voucher.
struct OrderForm {
  vouchers::Terms terms;
  bool is_flash = false;
  std::optional<Millis> time_to_pay = std::nullopt;  // Nothing on a site where people pay at the counter.
  std::int64_t commission_bps = 0;

  Order fill(OrderId id, UserId user, Time now) const;
  // For an order whose story began elsewhere, or never began. It does not expire.
  Order fill_as(Status status, OrderId id, UserId user, Time created) const;
};

struct Change {
  Event event{};
  Status from{};
  Status to{};
  std::optional<UserId> actor_id;
  std::optional<std::string> request_id;
  Time time;
  std::optional<ShopId> shop_id;      // The branch, for a use.
  std::optional<Money> amount;        // The part of the price that was used, or that goes back.
  std::optional<std::string> reason;  // Of a correction.
};
BOOST_DESCRIBE_STRUCT(Change, (), (event, from, to, actor_id, request_id, time, shop_id, amount, reason))

struct Milestones {
  std::optional<Time> paid_at;
  std::optional<Time> used_at;
  std::optional<Time> refunded_at;
};
BOOST_DESCRIBE_STRUCT(Milestones, (), (paid_at, used_at, refunded_at))

struct Holder {
  UserId user_id;
  OrderId order_id;
};
BOOST_DESCRIBE_STRUCT(Holder, (), (user_id, order_id))

inline constexpr std::size_t code_digits = 12;

std::unexpected<Refusal> no_such_order();

}  // namespace linli::orders
