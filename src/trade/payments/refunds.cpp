#include "trade/payments/refunds.hpp"

#include <fmt/format.h>

#include "common/audit_trail/store.hpp"
#include "people/accounts/roles.hpp"
#include "shops/merchants/staff.hpp"
#include "trade/orders/store.hpp"
#include "trade/payments/problems.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::payments {
namespace {

void note_repayment(sql::Connection& db, const orders::Order& order, Money amount,
                    const orders::Cause& cause) {
  audit_trail::record(db,
                      {.actor = cause.actor,
                       .action = audit_trail::Action::refund_confirmed,
                       .shop = order.shop_id,
                       .subject = order.id.value,
                       .detail = format_yuan(amount)},
                      cause.now);
}

// By what it is about, under whose lock it is also raised and mended.
std::optional<problems::Listed> lock_problem(sql::Connection& db, ProblemId id) {
  const auto problem = problems::find(db, id);
  if (!problem) return std::nullopt;
  if (problem->payment_id) {
    store::lock_with_orders(db, *problem->payment_id);
  } else if (problem->order_id) {
    orders::store::lock(db, *problem->order_id);
  }
  return problems::find(db, id);
}

std::unexpected<Refusal> no_such_problem() {
  return refuse("not_found", "没有这条待办", "There is no such problem");
}

}  // namespace

Task<Result<>> Refunds::request(UserId buyer, OrderId id, std::optional<Money> seen_value) {
  const auto order = co_await orders_.ask_for(buyer, id, orders::Event::refund, seen_value);
  if (!order) co_return std::unexpected(order.error());
  co_await best_effort(sender_.send_due_of(id));
  co_return Result<>();
}

Task<Result<>> Refunds::request_all_of(UserId buyer) {
  const auto open =
      co_await runtime_.sql.read([buyer](sql::Connection& db) { return orders::store::open_of(db, buyer); });
  for (const orders::Order& order : open) {
    if (order.status == orders::Status::paid) co_await request(buyer, order.id);
  }
  if (!co_await orders_.has_open_orders(buyer)) co_return Result<>();
  co_return refuse("refund_under_way", "未使用的订单已取消或申请退款，请在退款到账后再注销",
                   "Your open orders are cancelled or being refunded; try again when the money is back");
}

Task<Result<>> Refunds::confirm_by_hand(UserId actor, OrderId id) {
  return release(runtime_.sql.transaction([this, actor, id](sql::Connection& db) -> Result<Ended> {
    const auto order = orders::store::lock(db, id);
    if (!order) return orders::no_such_order();
    LINLI_TRY(staff::require(db, actor, order->shop_id, Access::book_reader));
    const bool is_finance = accounts::roles::allow(db, actor, Access::finance);
    if (!is_finance && order->status == orders::Status::refunded) return std::nullopt;
    if (!is_finance && !order->paid_at_counter)
      return not_allowed("线上支付的退款只能由财务或管理员登记",
                         "Only finance or an admin may record the refund of what was paid online");
    return repay_by_hand(db, *order, {.now = runtime_.clock.now(), .actor = actor});
  }));
}

Result<Refunds::Ended> Refunds::repay_by_hand(sql::Connection& db, const orders::Order& order,
                                              const orders::Cause& cause) const {
  // An order that is being refunded may have a surplus on its way back too, which is another matter.
  const bool is_refunding = order.status == orders::Status::refunding;
  const bool is_cancelled = order.status == orders::Status::cancelled;
  auto all = transfers::of(db, order.id);
  std::erase_if(all, [&](const transfers::Row& refund) {
    return (refund.purpose == transfers::Purpose::surplus) != is_cancelled;
  });
  if (const auto waiting = std::ranges::find(all, false, &transfers::Row::has_ended); waiting != all.end()) {
    if (waiting->is_under_way)
      return refuse("refund_under_way", "支付渠道正在退款，请勿再手工退还",
                    "The provider is making this refund; do not repay it by hand");
    note_repayment(db, order, waiting->amount, cause);
    return settling_.finish(db, waiting->id, transfers::Progress::by_hand, cause);
  }
  if (order.status == orders::Status::refunded || !all.empty()) return std::nullopt;
  if (!is_refunding) return orders::refusal_in(order.status);

  note_repayment(db, order, unused_part(order, vouchers::store::terms_at(db, order.bought())), cause);
  orders::Cause repayment = cause;
  if (!order.paid_at_counter) repayment.repaid_from = ledger::Account::bank;
  return orders_.steps().advance(db, order, orders::Event::repay, repayment);
}

Task<Result<>> Refunds::resolve(UserId actor, ProblemId id, std::string reason) {
  return release(runtime_.sql.transaction([this, actor, id, reason](sql::Connection& db) {
    return settle_problem(db, id, {.now = runtime_.clock.now(), .actor = actor, .reason = reason});
  }));
}

Result<Refunds::Ended> Refunds::settle_problem(sql::Connection& db, ProblemId id,
                                               const orders::Cause& cause) const {
  using problems::Kind;
  const auto problem = lock_problem(db, id);
  if (!problem) return no_such_problem();
  if (problem->resolution == cause.reason) return std::nullopt;
  // Whoever is told so may have repaid a buyer who already has the money.
  if (problem->resolve_time) {
    const std::string how = problem->resolution ? " (" + *problem->resolution + ")" : "";
    return refuse("already_resolved", "这条待办已经处理过了" + how, "That has already been dealt with" + how);
  }

  Result<Ended> ended;
  if (problem->transfer_id) {
    ended = settling_.finish(db, *problem->transfer_id, transfers::Progress::by_hand, cause);
  } else if (problem->kind == Kind::refund_by_hand || problem->kind == Kind::counter_refund) {
    ended = repay_by_hand(db, orders::store::lock(db, problem->order_id.value()).value(), cause);
  } else if (problem->kind == Kind::outside_refund) {
    settling_.write_off_outside_refunds(db, problem->payment_id.value(), cause.now);
  } else if (problem->kind == Kind::no_answer) {
    store::set_closed(db, problem->payment_id.value());
  }
  problems::resolve(db, id, cause.reason.value(), cause.now);
  // The trail is how an actor is found in an order's history, when they leave the site.
  if (problem->transfer_id && ended && *ended) note_repayment(db, **ended, problem->amount, cause);
  audit_trail::record(
      db,
      {.actor = cause.actor,
       .action = audit_trail::Action::problem_resolved,
       .subject = id.value,
       .detail = fmt::format("¥{} · {}", format_yuan(problem->amount), cause.reason.value_or(""))},
      cause.now);
  return ended;
}

Task<Result<>> Refunds::retry(ProblemId id) {
  co_return co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<> {
    const auto problem = problems::find(db, id);
    if (!problem) return no_such_problem();
    if (problem->resolve_time) return {};
    if (!problem->can_retry)
      return refuse("cannot_retry", "这条待办没有可重试的操作", "It has nothing to try again");
    const Time now = runtime_.clock.now();
    const Payment payment = store::lock(db, problem->payment_id.value()).value();
    if (!problem->transfer_id) {
      store::check_at(db, payment.id, now);
    } else if (transfers::Row transfer = transfers::find(db, *problem->transfer_id).value();
               !transfer.has_ended()) {
      transfer.state = transfers::Progress::pending;
      transfers::save(db, transfer, now, now);
    }
    return {};
  });
}

Task<Result<>> Refunds::release(Task<Result<Ended>> ending) {
  const Result<Ended> ended = co_await std::move(ending);
  if (!ended) co_return std::unexpected(ended.error());
  if (*ended) co_await orders_.release_unit(**ended);
  co_return Result<>();
}

}  // namespace linli::payments
