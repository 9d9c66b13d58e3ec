#include "trade/payments/settling.hpp"

#include <fmt/format.h>
#include <numeric>

#include "core/lists.hpp"
#include "people/notifications/model.hpp"
#include "trade/ledger/store.hpp"
#include "trade/orders/store.hpp"
#include "trade/payments/problems.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::payments {
namespace {

using ledger::Account;
using orders::Order;
using transfers::Progress;
using transfers::Purpose;

Account account_of(const Payment& payment) {
  return payment.sub_merchant ? Account::sub_merchant : Account::provider;
}

// A merchant who has the money in an account of their own also pays it back by hand.
Account repaid_from(const Payment& payment, Progress how) {
  if (how == Progress::outside) return Account::surplus;
  return how == Progress::by_hand && !payment.sub_merchant ? Account::bank : account_of(payment);
}

// A share that the provider would not move is taken from the merchant's balance instead.
void book_share(sql::Connection& db, const store::Locked& locked, const transfers::Row& share, Time now) {
  const bool is_by_hand = share.state == Progress::by_hand;
  const ShopId shop = locked.orders.front().shop_id;
  const ledger::Entry entry{.kind = is_by_hand ? ledger::Kind::released : ledger::Kind::shared,
                            .from = is_by_hand ? Account::merchant : Account::provider,
                            .to = Account::sub_merchant,
                            .amount = share.amount,
                            .shop_id = shop,
                            .merchant_id = is_by_hand ? ledger::merchant_of(db, shop) : MerchantId{},
                            .payment_id = locked.payment.id,
                            .time = now};
  ledger::post(db, share.purpose == Purpose::share ? entry : correction_of(entry, now));
}

// What of the payment may have gone back at Linli's request.
Money asked_back(sql::Connection& db, PaymentId id) {
  Money sum;
  for (const transfers::Row& refund : transfers::of(db, std::vector{id})) {
    const bool may_be_made =
        refund.state == Progress::done || (refund.state == Progress::pending && refund.is_sent);
    if (refund.goes_to_buyer() && may_be_made) sum.fen += refund.amount.fen;
  }
  return sum;
}

// The usable orders that an outside refund of that amount must have been for: all of them if it covers them
// all, or some of several that are alike.
std::vector<Order> orders_meant(sql::Connection& db, const store::Locked& locked) {
  const auto lines = store::lines_of(db, locked.payment.id);
  std::vector<Order> usable;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!lines[i].is_surplus && locked.orders.at(i).status == orders::Status::paid)
      usable.push_back(locked.orders[i]);
  }
  const auto worth = list_of(usable, [&](const Order& order) {
    return unused_part(order, vouchers::store::terms_at(db, order.bought())).fen;
  });
  const std::int64_t amount = locked.payment.unexplained.fen;
  if (amount >= std::reduce(worth.begin(), worth.end())) return usable;
  const bool are_alike =
      distinct(worth).size() == 1 && distinct(list_of(usable, &Order::voucher_id)).size() == 1;
  usable.resize(are_alike && amount % worth.front() == 0 ? amount / worth.front() : 0);
  return usable;
}

void show_unexplained(sql::Connection& db, const Payment& payment, Time now) {
  const auto subject = problems::Subject::outside_refund(payment.id);
  if (payment.unexplained == Money{0}) {
    problems::resolve(db, subject, now);
  } else {
    problems::raise(db, subject,
                    problems::about(db, payment, problems::Kind::outside_refund, payment.unexplained, ""),
                    now);
  }
}

}  // namespace

bool Settling::take_money(sql::Connection& db, PaymentId id, const Trade& trade, const Traits& provider,
                          Time now) const {
  store::Locked locked = store::lock_with_orders(db, id);
  Payment& payment = locked.payment;
  if (trade.amount != payment.amount) {
    problems::raise(
        db, problems::Subject::trade(id),
        problems::about(db, payment, problems::Kind::wrong_amount, trade.amount,
                        fmt::format("¥{} ≠ ¥{}", format_yuan(trade.amount), format_yuan(payment.amount))),
        now, problems::IfResolved::leave);
    return false;
  }
  if (payment.state != State::paid) {
    if (!trade.trade_no.empty()) payment.trade_no = trade.trade_no;
    payment.paid_at = trade.paid_at.value_or(now);
    store::set_paid(db, payment);
    give_to_orders(db, locked, provider, now);
    problems::resolve_all(
        db, {problems::Subject::trade(id), problems::Subject::bill_line(payment.provider, payment.number)},
        now);
  }
  if (trade.refunded > Money{0})
    raise_outside_total(db, id, {trade.refunded.fen - asked_back(db, id).fen}, now);
  return true;
}

void Settling::give_to_orders(sql::Connection& db, store::Locked& locked, const Traits& provider,
                              Time now) const {
  const Payment& payment = locked.payment;
  for (Order& order : locked.orders) {
    if (order.status == orders::Status::unpaid) {
      order.paid_to_merchant = payment.sub_merchant.has_value();
      if (!provider.is_instant)
        order.refundable_until = std::chrono::floor<std::chrono::seconds>(now + refund_period_);
      orders::store::set_receipt(db, order.id, {.paid_with = payment.provider, .trade_no = payment.trade_no});
      steps_.advance(db, order, orders::Event::pay, {.now = now});
      continue;
    }
    // A cancelled order stays so: its unit may be another's by now.
    store::set_surplus(db, payment.id, order.id);
    ledger::post(db, {.kind = ledger::Kind::surplus,
                      .from = account_of(payment),
                      .to = Account::surplus,
                      .amount = order.pay_value,
                      .shop_id = order.shop_id,
                      .order_id = order.id,
                      .time = now});
    transfers::add_refund(db, payment.id, order.id, Purpose::surplus, order.pay_value, now);
    orders::tell_buyer(
        db, order, order.paid_at ? notifications::Kind::double_payment : notifications::Kind::late_payment,
        now);
  }
}

std::optional<Order> Settling::finish(sql::Connection& db, std::int64_t transfer, Progress how,
                                      const orders::Cause& cause) const {
  store::Locked locked = store::lock_with_orders(db, transfers::find(db, transfer).value().payment_id);
  Payment& payment = locked.payment;
  transfers::Row row = transfers::find(db, transfer).value();
  if (row.has_ended()) return std::nullopt;
  row.state = how;
  transfers::save(db, row, cause.now, cause.now);
  problems::resolve(db, problems::Subject::transfer(transfer), cause.now);
  if (payment.sub_merchant) store::check_at(db, payment.id, cause.now);
  if (how == Progress::outside) {
    payment.unexplained.fen -= row.amount.fen;
    store::set_outside_refunds(db, payment);
    show_unexplained(db, payment, cause.now);
  }
  if (!row.goes_to_buyer()) {
    book_share(db, locked, row, cause.now);
    return std::nullopt;
  }

  const Order& order = *std::ranges::find(locked.orders, row.order_id.value(), &Order::id);
  if (row.purpose == Purpose::refund) {
    orders::Cause repayment = cause;
    repayment.repaid_from = repaid_from(payment, how);
    return steps_.advance(db, order, orders::Event::repay, repayment);
  }
  ledger::post(db, {.kind = ledger::Kind::returned,
                    .from = Account::surplus,
                    .to = repaid_from(payment, how),
                    .amount = row.amount,
                    .shop_id = order.shop_id,
                    .order_id = order.id,
                    .time = cause.now});
  return std::nullopt;
}

bool Settling::note_outside_refund(sql::Connection& db, PaymentId id, const std::string& number, Money amount,
                                   Time now) const {
  const Money known = store::lock_with_orders(db, id).payment.refunded_outside;
  db.execute("INSERT IGNORE INTO outside_refund (payment_id, number, amount) VALUES (?, ?, ?)", id, number,
             amount);
  const Money total =
      db.query_one<Money>("SELECT SUM(amount) FROM outside_refund WHERE payment_id = ?", id).value();
  raise_outside_total(db, id, total, now);
  return total > known;
}

// Notices and bills both tell of such refunds, so each gives a total, and the higher one counts.
void Settling::raise_outside_total(sql::Connection& db, PaymentId id, Money total, Time now) const {
  Payment payment = store::lock(db, id).value();
  const Money news{total.fen - payment.refunded_outside.fen};
  if (news <= Money{0}) return;
  payment.refunded_outside = total;
  payment.unexplained.fen += news.fen;
  store::set_outside_refunds(db, payment);
  ledger::post(db, {.kind = ledger::Kind::returned,
                    .from = Account::surplus,
                    .to = account_of(payment),
                    .amount = news,
                    .payment_id = id,
                    .time = now});
  explain_outside_refunds(db, id, now);
}

void Settling::explain_outside_refunds(sql::Connection& db, PaymentId id, Time now) const {
  cover_waiting_refunds(db, id, now);
  if (const store::Locked locked = store::lock_with_orders(db, id); locked.payment.unexplained > Money{0}) {
    for (const Order& order : orders_meant(db, locked))
      steps_.advance(db, order, orders::Event::refund, {.now = now});
    cover_waiting_refunds(db, id, now);
  }
  if (const Payment payment = store::lock(db, id).value(); payment.unexplained > Money{0})
    show_unexplained(db, payment, now);
}

void Settling::cover_waiting_refunds(sql::Connection& db, PaymentId id, Time now) const {
  store::lock_with_orders(db, id);
  for (const transfers::Row& refund : transfers::of(db, std::vector{id})) {
    const bool is_waiting =
        refund.state == Progress::stuck || (refund.state == Progress::pending && !refund.is_sent);
    if (refund.goes_to_buyer() && is_waiting && refund.amount <= store::lock(db, id).value().unexplained)
      finish(db, refund.id, Progress::outside, {.now = now});
  }
}

void Settling::write_off_outside_refunds(sql::Connection& db, PaymentId id, Time now) const {
  Payment payment = store::lock(db, id).value();
  if (payment.unexplained == Money{0}) return;
  ledger::post(db, {.kind = ledger::Kind::written_off,
                    .from = payment.sub_merchant ? Account::sub_merchant : Account::expenses,
                    .to = Account::surplus,
                    .amount = std::exchange(payment.unexplained, Money{0}),
                    .payment_id = id,
                    .time = now});
  store::set_outside_refunds(db, payment);
  show_unexplained(db, payment, now);
}

}  // namespace linli::payments
