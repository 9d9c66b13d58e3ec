#include "trade/statements/statements.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/audit_trail/store.hpp"
#include "core/lists.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"
#include "trade/orders/store.hpp"
#include "trade/statements/payouts.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::statements {
namespace {

using ledger::Kind;
using ledger::Span;
using std::chrono::days;

constexpr days longest_period{366};

std::vector<Settlement> settlements_in(sql::Connection& db, const Period& period) {
  // None is longer than the longest period, which spares reading the older ones.
  return db.query<Settlement>(
      "SELECT first_day, last_day, amount, created_at, NULL, FALSE FROM settlement "
      "WHERE shop_id = ? AND last_day >= ? AND first_day <= ? AND first_day > ? ORDER BY first_day",
      period, Day{period.from - longest_period});
}

std::vector<Kind> kinds_in(Figure figure) {
  switch (figure) {
    case Figure::sold:
      return {Kind::sold};
    case Figure::redeemed:
      return {Kind::redeemed, Kind::collected};
    case Figure::collected:
      return {Kind::collected};
    case Figure::owed:
      return {Kind::redeemed, Kind::commission, Kind::released};
    case Figure::refunded:
      return {Kind::refunded};
    case Figure::commission:
      return {Kind::commission};
    case Figure::released:
      return {Kind::released};
    case Figure::paid_out:
      break;
  }
  return {Kind::paid_out};
}

// A merged duplicate's is that of the shop which it became, unless it had one.
MerchantId merchant_of(sql::Connection& db, ShopId shop) {
  const MerchantId own = ledger::merchant_of(db, shop);
  return own != MerchantId{} ? own : ledger::merchant_of(db, shops::store::present_id(db, shop));
}

// Gives the period's amount, if that is all the present merchant's and none of it has been set off.
Result<Money> amount_to_settle(sql::Connection& db, ShopId shop, const std::vector<ledger::Debt>& debts) {
  const MerchantId merchant = merchant_of(db, shop);
  Money amount;
  for (const ledger::Debt& debt : debts) {
    if (debt.amount != 0 && debt.merchant_id != merchant && debt.merchant_id != MerchantId{})
      return refuse("other_merchant", "这段时间有属于该店原商户的款项，请用批量付款结算",
                    "Some of that was earned under the shop's former merchant; pay it with a payout run");
    amount.fen += debt.amount;
  }
  const Money balance{ledger::balance_of(db, shop, merchant)};
  if (amount >= std::min(balance, Money{0}) && amount <= std::max(balance, Money{0})) return amount;
  return refuse(
      "balance_differs",
      fmt::format("这段时间应付 ¥{}，但余额为 ¥{}：请连同其他日期一起结算，或用批量付款", format_yuan(amount),
                  format_yuan(balance)),
      fmt::format(
          "That period owes ¥{}, but the balance is ¥{}; settle it with the other days, or by a payout run",
          format_yuan(amount), format_yuan(balance)));
}

std::unexpected<Refusal> settled_by(const Settlement& earlier) {
  if (earlier.payout_id)
    return refuse("already_settled", "批量付款已结至 " + format_day(earlier.to),
                  "A payout run has paid up to " + format_day(earlier.to));
  const std::string span = format_day(earlier.from) + " – " + format_day(earlier.to);
  return refuse("already_settled", span + " 已结算", span + " has already been settled");
}

}  // namespace

Result<> check(sql::Connection& db, const Period& period) {
  if (period.to < period.from) return refuse_field("to", "不能早于 from", "must not be before from");
  if (period.to - period.from >= longest_period)
    return refuse_field("to", "与 from 最多相隔一年", "must be within a year of from");
  if (!shops::store::find(db, period.id)) return shops::no_such_shop();
  return {};
}

Span span_of(const Period& period, const Zone& zone) {
  return {.shop = period.id, .begin = zone.start_of(period.from), .end = zone.start_of(period.to + days{1})};
}

Result<Statement> statement_for(sql::Connection& db, const Period& period, const Zone& zone) {
  LINLI_TRY(check(db, period));
  const auto of = [&](Kind kind) { return ledger::total(db, kind, span_of(period, zone)); };
  const Sum collected = of(Kind::collected);
  const Sum online = of(Kind::redeemed);
  const std::int64_t commission = of(Kind::commission).amount;
  const std::int64_t released = of(Kind::released).amount;
  auto settlements = settlements_in(db, period);
  std::ranges::copy(payouts::settlements_in(db, period), std::back_inserter(settlements));
  std::ranges::sort(settlements, {}, &Settlement::to);
  return Statement{.sold = of(Kind::sold),
                   .redeemed = collected + online,
                   .refunded = of(Kind::refunded),
                   .collected = collected,
                   .owed = {.count = online.count, .amount = online.amount - commission - released},
                   .commission = commission,
                   .released = released,
                   .balance = ledger::balance_of(db, period.id, merchant_of(db, period.id)),
                   .settlements = std::move(settlements)};
}

Result<sql::Table<TitledEntry>> entries_behind(sql::Connection& db, const FigureQuery& query,
                                               const Zone& zone, Page page) {
  LINLI_TRY(check(db, query));
  const auto entries = ledger::entry_table(db, kinds_in(query.figure), span_of(query, zone), page);
  const auto orders = orders::store::find_all(db, list_of(entries.rows, [](const ledger::EntryRow& entry) {
                                                return entry.order_id.value_or(OrderId{});
                                              }));
  const auto terms = vouchers::store::terms_at(db, list_of(orders, &orders::Order::bought));
  return sql::Table<TitledEntry>{
      static_cast<const sql::Total&>(entries), list_of(entries.rows, [&](const ledger::EntryRow& entry) {
        const auto order = std::ranges::find(orders, entry.order_id.value_or(OrderId{}), &orders::Order::id);
        return TitledEntry{
            entry, order == orders.end() ? std::nullopt : std::optional(terms.at(order->bought()).title)};
      })};
}

Result<> settle(sql::Connection& db, UserId admin, const Period& period, const Zone& zone, Time now) {
  LINLI_TRY(check(db, period));
  if (period.to >= zone.day_of(now))
    return refuse_field("to", "必须是已经结束的一天", "must be a day that has ended");
  payouts::take_turn(db);
  if (const auto earlier = settlements_in(db, period); !earlier.empty()) {
    if (earlier.front().from == period.from && earlier.front().to == period.to) return {};
    return settled_by(earlier.front());
  }
  // A run pays all that was earned up to its last day.
  if (const auto runs =
          payouts::settlements_in(db, {.id = period.id, .from = period.from, .to = zone.day_of(now)});
      !runs.empty())
    return settled_by(runs.front());
  const auto debts = ledger::earned_in(db, span_of(period, zone));
  const auto due = amount_to_settle(db, period.id, debts);
  if (!due) return std::unexpected(due.error());
  const Money amount = *due;
  for (const ledger::Debt& debt : debts) ledger::post(db, payouts::entry_for(debt, now));
  db.execute(
      "INSERT INTO settlement (shop_id, first_day, last_day, amount, created_at) VALUES (?, ?, ?, ?, ?)",
      period, amount, now);
  audit_trail::record(db,
                      {.actor = admin,
                       .action = audit_trail::Action::statement_settled,
                       .shop = period.id,
                       .subject = period.id.value,
                       .detail = fmt::format("{} – {}: ¥{}", format_day(period.from), format_day(period.to),
                                             format_yuan(amount))},
                      now);
  return {};
}

}  // namespace linli::statements
