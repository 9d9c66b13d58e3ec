#include "admin/desk/story.hpp"

#include "core/lists.hpp"
#include "discovery/shares/store.hpp"
#include "people/accounts/store.hpp"
#include "shops/shops/store.hpp"
#include "trade/orders/store.hpp"
#include "trade/payments/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::desk {
namespace {

Deed deed_of(sql::Connection& db, const orders::Change& change) {
  Deed deed{.event = change.event,
            .from = change.from,
            .to = change.to,
            .time = change.time,
            .amount = change.amount,
            .reason = change.reason};
  if (change.actor_id) {
    for (const accounts::User& actor : accounts::store::find_all(db, {change.actor_id->value}))
      deed.actor_name = actor.nick_name;
  }
  if (change.shop_id) deed.shop_name = shops::store::find(db, *change.shop_id).value().name;
  return deed;
}

std::vector<ShownPayment> payments_for(sql::Connection& db, OrderId id) {
  const auto refunds = payments::transfers::of(db, id);
  return list_of(payments::store::lines_for(db, id), [&](const payments::Line& line) {
    const payments::Payment payment = payments::store::find(db, line.payment_id).value();
    ShownPayment shown{.id = payment.id,
                       .number = payment.number,
                       .provider = payment.provider,
                       .state = payment.state,
                       .amount = payment.amount,
                       .part = line.amount,
                       .trade_no = payment.trade_no,
                       .create_time = payment.created_at,
                       .pay_time = payment.paid_at,
                       .is_surplus = line.is_surplus};
    const auto refund = std::ranges::find(refunds, payment.id, &payments::transfers::Row::payment_id);
    if (refund != refunds.end())
      shown.refund = {.amount = refund->amount, .state = refund->state, .cause = refund->cause};
    return shown;
  });
}

}  // namespace

Result<Story> story_of(sql::Connection& db, OrderId id) {
  const auto row = orders::order_row(db, id);
  if (!row) return no_such_order();
  const orders::Order order = orders::store::find(db, id).value();
  const vouchers::Terms terms = vouchers::store::terms_at(db, order.bought());
  Story story;
  static_cast<orders::OrderRow&>(story) = *row;
  story.use_until = order.status == orders::Status::reserved ? order.due_at : usable_until(order, terms);
  story.uses_left = uses_left(order, terms);
  story.history = list_of(orders::store::history_of(db, id),
                          [&](const orders::Change& change) { return deed_of(db, change); });
  story.payments = payments_for(db, id);
  story.entries = ledger::entries_of(db, id);
  if (const auto link = shares::store::link_behind(db, order.user_id, order.created_at))
    story.shared_by = shares::named(db, *link);
  return story;
}

std::unexpected<Refusal> no_such_order() {
  return refuse("not_found", "订单不存在", "There is no such order");
}

}  // namespace linli::desk
