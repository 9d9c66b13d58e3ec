#pragma once

#include <boost/describe/enum.hpp>
#include <optional>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/money.hpp"
#include "core/records.hpp"

namespace linli::orders {

// `queued` means accepted but not yet stored, so no row has it.
enum class Status { queued, unpaid, reserved, paid, used, cancelled, refunding, refunded, failed };
BOOST_DESCRIBE_ENUM(Status, queued, unpaid, reserved, paid, used, cancelled, refunding, refunded, failed)

// A live order holds a unit.
constexpr bool is_live(Status status) {
  return status != Status::cancelled && status != Status::refunded && status != Status::failed;
}

struct Order {
  OrderId id;
  UserId user_id;
  VoucherId voucher_id;
  Status status = Status::reserved;
  bool is_flash = false;
  Money pay_value;
  Time created_at;
};
BOOST_DESCRIBE_STRUCT(Order, (), (id, user_id, voucher_id, status, is_flash, pay_value, created_at))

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

}  // namespace linli::orders
