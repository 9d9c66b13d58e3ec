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

// `open` means that the buyer has been sent to pay, and `closed` that no money came.
BOOST_DEFINE_ENUM_CLASS(State, open, closed, paid, refunding, refunded)

// An order has at most one, and the provider knows it by the order's id.
struct Payment {
  OrderId order_id;
  std::string provider;
  State state = State::open;
  Money amount;
  Time deadline;
  Time changed_at;
  std::optional<Money> refund;  // The part to give back. Nothing is all of it.
};
BOOST_DESCRIBE_STRUCT(Payment, (), (order_id, provider, state, amount, deadline, changed_at, refund))

// How long after the deadline money is still looked for.
inline constexpr Millis watched_after_deadline = std::chrono::minutes{10};

// The pauses grow with its age, and one check falls on the deadline.
inline Time next_check(const Payment& payment, Time now) {
  const Millis pause =
      std::clamp<Millis>((now - payment.changed_at) / 4, std::chrono::seconds{10}, std::chrono::hours{1});
  return payment.state == State::open && now < payment.deadline ? std::min(now + pause, payment.deadline)
                                                                : now + pause;
}

}  // namespace linli::payments
