#include "trade/payments/shares.hpp"

#include <fmt/format.h>

#include "trade/vouchers/store.hpp"

namespace linli::payments::shares {
namespace {

using transfers::Purpose;

// Sharing opens a minute after the payment.
constexpr Millis earliest_share = std::chrono::minutes{2};
// Time for a person to act, should it be refused.
constexpr Millis longest_margin = std::chrono::days{5};

struct Outlook {
  Money kept;        // Of the payment, if no more is refunded.
  Money commission;  // On that.
  bool is_final = true;
};

Outlook outlook_of(sql::Connection& db, const store::Locked& locked) {
  Outlook outlook;
  const auto lines = store::lines_of(db, locked.payment.id);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].is_surplus) continue;
    const orders::Order& order = locked.orders.at(i);
    const bool is_usable = order.status == orders::Status::paid;
    const Money kept =
        is_usable ? order.pay_value : used_part(order, vouchers::store::terms_at(db, order.bought()));
    outlook.kept.fen += kept.fen;
    outlook.commission.fen += ledger::commission_on(kept, order.commission_bps).fen;
    if (is_usable) outlook.is_final = false;
  }
  return outlook;
}

void plan_share(sql::Connection& db, const Payment& payment, const Outlook& outlook, Millis freeze,
                Time now) {
  const Time paid_at = payment.paid_at.value();
  const Time last_moment = paid_at + freeze - std::min(longest_margin, freeze / 4);
  // A refund is surest while the money is frozen.
  const bool is_refunding =
      !std::ranges::all_of(transfers::of(db, std::vector{payment.id}), &transfers::Row::has_ended);
  if (now < last_moment && (!outlook.is_final || is_refunding)) {
    store::check_at(db, payment.id, last_moment);
  } else if (outlook.kept > Money{0}) {
    transfers::add(db,
                   {.payment_id = payment.id,
                    .purpose = Purpose::share,
                    .name = "share_" + payment.number,
                    .amount = outlook.commission,
                    .created_at = now},
                   std::max(now, paid_at + earliest_share));
  }
}

void plan_return(sql::Connection& db, const Settling& settling, const Payment& payment,
                 const transfers::Row& share, Money earned, Time now) {
  Money excess{share.amount.fen - earned.fen};
  const auto all = transfers::of(db, std::vector{payment.id});
  for (const transfers::Row& transfer : all) {
    if (transfer.purpose == Purpose::share_return) excess.fen -= transfer.amount.fen;
  }
  if (excess <= Money{0}) return;
  const transfers::Row back = transfers::add(db,
                                             {.payment_id = payment.id,
                                              .purpose = Purpose::share_return,
                                              .name = fmt::format("return_{}_{}", payment.number, all.size()),
                                              .amount = excess,
                                              .created_at = now},
                                             now);
  // It goes back the way it came.
  if (share.state == transfers::Progress::by_hand) settling.finish(db, back.id, share.state, {.now = now});
}

}  // namespace

void plan(sql::Connection& db, const Settling& settling, PaymentId id, Millis freeze, Time now) {
  const store::Locked locked = store::lock_with_orders(db, id);
  store::check_at(db, id, std::nullopt);
  const Outlook outlook = outlook_of(db, locked);
  const auto share = share_of(db, id);
  if (!share) {
    plan_share(db, locked.payment, outlook, freeze, now);
  } else if (share->has_ended()) {
    plan_return(db, settling, locked.payment, *share, outlook.commission, now);
  }
}

std::optional<transfers::Row> share_of(sql::Connection& db, PaymentId id) {
  const auto all = transfers::of(db, std::vector{id});
  const auto share = std::ranges::find(all, Purpose::share, &transfers::Row::purpose);
  return share == all.end() ? std::nullopt : std::optional(*share);
}

}  // namespace linli::payments::shares
