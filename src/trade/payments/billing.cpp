#include "trade/payments/billing.hpp"

#include "trade/payments/problems.hpp"
#include "trade/payments/store.hpp"
#include "trade/payments/transfers.hpp"

namespace linli::payments {
namespace {

void begin_refund(sql::Connection& db, const orders::Order& order, Money amount, Time now) {
  if (const auto payment = store::taken_by(db, order.id); payment && !order.paid_at_counter) {
    store::lock(db, payment->id);
    transfers::add_refund(db, payment->id, order.id, transfers::Purpose::refund, amount, now);
  } else if (amount > Money{0} || !order.paid_at_counter) {
    const auto kind = order.paid_at_counter ? problems::Kind::counter_refund : problems::Kind::refund_by_hand;
    problems::raise(db, problems::Subject::order(order.id),
                    {.kind = kind, .amount = amount, .order_id = order.id, .shop_id = order.shop_id}, now);
  }
}

}  // namespace

void Billing::follow(sql::Connection& db, const orders::Order& order, const orders::Change& change) const {
  using orders::Status;
  if (change.from == Status::unpaid && change.to != Status::unpaid)
    store::begin_closing(db, {order.id}, change.time);
  if (change.to == Status::refunding) begin_refund(db, order, change.amount.value(), change.time);
  if (change.to == Status::refunded) problems::resolve(db, problems::Subject::order(order.id), change.time);
  // What the commission comes to may have changed, or be known at last.
  if (order.paid_to_merchant) store::check_at(db, store::taken_by(db, order.id).value().id, change.time);
}

bool Billing::awaits_money(sql::Connection& db, OrderId order) const {
  return store::is_awaited(db, order);
}

}  // namespace linli::payments
