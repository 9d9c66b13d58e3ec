#pragma once

#include <algorithm>
#include <boost/describe/enum.hpp>
#include <optional>
#include <string>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/money.hpp"
#include "core/records.hpp"

namespace linli::payments {

// `open` means that the buyer has been sent to pay, `closing` that the money is no longer wanted, and
// `closed` that none came. Money can still arrive in each of them.
BOOST_DEFINE_ENUM_CLASS(State, open, closing, closed, paid)

// Where the buyer is: in a phone's browser, in a desktop's, or inside WeChat.
BOOST_DEFINE_ENUM_CLASS(Scene, mobile, desktop, wechat)

// One attempt to pay for some orders, and one trade with a provider.
struct Payment {
  PaymentId id;
  std::string number;  // By which the provider knows it: at most 32 digits and underscores.
  std::string provider;
  Scene scene = Scene::mobile;
  std::optional<std::string> sub_merchant;  // The merchant's own account, if the money goes there.
  State state = State::open;
  Money amount;
  Time deadline;
  Time created_at;
  std::optional<std::string> trade_no;  // The provider's own number, once it is paid.
  std::optional<Time> paid_at;
  // What went back without Linli asking, as from the provider's console, and the part of that which no order
  // has been found for.
  Money refunded_outside;
  Money unexplained;
};
BOOST_DESCRIBE_STRUCT(Payment, (),
                      (id, number, provider, scene, sub_merchant, state, amount, deadline, created_at,
                       trade_no, paid_at, refunded_outside, unexplained))

// An order's part of a payment.
struct Line {
  PaymentId payment_id;
  OrderId order_id;
  Money amount;
  bool is_surplus = false;  // Its money came late or a second time, so the order could not take it.
};
BOOST_DESCRIBE_STRUCT(Line, (), (payment_id, order_id, amount, is_surplus))

// When to ask a provider again about something that began then. The pauses grow with its age.
inline Time next_try(Time began, Time now) {
  return now + std::clamp<Millis>((now - began) / 4, std::chrono::seconds{10}, std::chrono::hours{1});
}

}  // namespace linli::payments
