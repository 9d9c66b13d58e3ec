#include "trade/orders/model.hpp"

#include <array>

namespace linli::orders {
namespace {

struct Transition {
  Status from;
  Event event;
  Status to;
};

constexpr std::array transitions{
    Transition{Status::unpaid, Event::pay, Status::paid},
    Transition{Status::unpaid, Event::cancel, Status::cancelled},
    Transition{Status::unpaid, Event::expire, Status::cancelled},
    Transition{Status::reserved, Event::visit, Status::paid},
    Transition{Status::reserved, Event::redeem, Status::used},
    Transition{Status::reserved, Event::cancel, Status::cancelled},
    Transition{Status::reserved, Event::expire, Status::cancelled},
    Transition{Status::paid, Event::visit, Status::paid},
    Transition{Status::paid, Event::redeem, Status::used},
    Transition{Status::paid, Event::refund, Status::refunding},
    Transition{Status::paid, Event::expire, Status::refunding},
    Transition{Status::refunding, Event::repay, Status::refunded},

    Transition{Status::paid, Event::undo, Status::paid},
    Transition{Status::used, Event::undo, Status::paid},
    Transition{Status::paid, Event::uncollect, Status::reserved},
    Transition{Status::used, Event::uncollect, Status::reserved},
    Transition{Status::paid, Event::reverse, Status::refunding},
    Transition{Status::used, Event::reverse, Status::refunding},
    Transition{Status::unpaid, Event::extend, Status::unpaid},
    Transition{Status::reserved, Event::extend, Status::reserved},
    Transition{Status::paid, Event::extend, Status::paid},
};

}  // namespace

std::optional<Status> after(Status status, Event event) {
  for (const Transition& transition : transitions) {
    if (transition.from == status && transition.event == event) return transition.to;
  }
  return std::nullopt;
}

std::optional<Time> usable_until(const Order& order, const vouchers::Terms& terms) {
  std::optional<Time> until = terms.use_until;
  if (terms.valid_days) {
    const Time start = std::max(order.created_at, terms.use_from.value_or(order.created_at));
    const Time end = std::chrono::floor<std::chrono::seconds>(start) + std::chrono::days{*terms.valid_days};
    until = std::min(until.value_or(end), end);
  }
  if (until) until = std::max(until, order.extended_until);
  if (const auto last = order.refundable_until) until = std::min(until.value_or(*last), *last);
  return until;
}

bool put_off_end(Order& order, const vouchers::Terms& terms, Time until) {
  const auto end = usable_until(order, terms);
  order.extended_until = std::max(order.extended_until, std::optional(until));
  const auto new_end = usable_until(order, terms);
  if (order.due_at == end && order.status != Status::unpaid) order.due_at = new_end;
  return new_end != end;
}

std::int64_t uses_left(const Order& order, const vouchers::Terms& terms) {
  return tab_of(order.status) == Tab::unpaid || is_usable(order.status) ? terms.visits_given() - order.visits
                                                                        : 0;
}

Money unused_part(const Order& order, const vouchers::Terms& terms) {
  return {order.pay_value.fen - used_part(order, terms).fen};
}

Money used_part(const Order& order, const vouchers::Terms& terms) {
  return {order.pay_value.fen * order.visits / terms.visits_given()};
}

Order OrderForm::fill(OrderId id, UserId user, Time now) const {
  const bool pays_first = time_to_pay && terms.pay_value > Money{0};
  Order order = fill_as(pays_first ? Status::unpaid : Status::reserved, id, user, now);
  if (pays_first) {
    order.due_at = now + *time_to_pay;
  } else if (terms.hold_minutes) {
    order.due_at = std::max(now, terms.use_from.value_or(now)) + std::chrono::minutes{*terms.hold_minutes};
  }
  if (const auto until = usable_until(order, terms))
    order.due_at = std::min(order.due_at.value_or(*until), *until);
  return order;
}

Order OrderForm::fill_as(Status status, OrderId id, UserId user, Time created) const {
  return {Placement{.id = id,
                    .user_id = user,
                    .voucher_id = terms.voucher_id,
                    .status = status,
                    .is_flash = is_flash,
                    .pay_value = terms.pay_value,
                    .created_at = created,
                    .shop_id = terms.shop_id,
                    .revision = terms.revision,
                    .commission_bps = commission_bps}};
}

std::unexpected<Refusal> no_such_order() {
  return refuse("not_found", "订单不存在", "You have no such order");
}

}  // namespace linli::orders
