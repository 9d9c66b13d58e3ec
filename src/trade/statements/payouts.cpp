#include "trade/statements/payouts.hpp"

#include <fmt/format.h>

#include <map>

#include "common/audit_trail/store.hpp"
#include "people/notifications/store.hpp"
#include "platform/csv/writer.hpp"
#include "platform/sql/columns.hpp"
#include "platform/sql/facts.hpp"
#include "platform/sql/table.hpp"
#include "shops/merchants/store.hpp"
#include "shops/shops/store.hpp"

namespace linli::payouts {
namespace {

using audit_trail::Action;
using ledger::Debt;

const std::string payout_columns = sql::columns_of<Payout>();

struct Share {
  Due due;
  std::vector<Debt> parts;
};

// What was earned while a shop had no merchant goes to the one that it has now.
Due payee_of(sql::Connection& db, const Debt& debt) {
  const shops::Shop shop = shops::store::successor_of(db, debt.shop_id).value();
  const auto merchant = debt.merchant_id != MerchantId{} ? std::optional(debt.merchant_id) : shop.merchant_id;
  if (!merchant) return {.payee = shop.name, .shop_id = shop.id};
  Due due{.payee = merchants::store::find(db, *merchant).value().name, .merchant_id = merchant};
  static_cast<ledger::BankAccount&>(due) = ledger::terms_of(db, *merchant);
  return due;
}

struct Shares {
  std::vector<Share> owed;
  std::vector<Share> owing;
};

Shares shares_until(sql::Connection& db, Day to, const Zone& zone) {
  std::map<std::pair<std::optional<ShopId>, std::optional<MerchantId>>, Share> by_payee;
  for (const Debt& debt : ledger::unpaid_before(db, zone.start_of(to + std::chrono::days{1}))) {
    const Due payee = payee_of(db, debt);
    Share& share = by_payee.try_emplace({payee.shop_id, payee.merchant_id}, Share{payee, {}}).first->second;
    share.due.amount += debt.amount;
    share.parts.push_back(debt);
  }
  Shares shares;
  for (auto& [payee, share] : by_payee) {
    if (share.due.amount != 0)
      (share.due.amount > 0 ? shares.owed : shares.owing).push_back(std::move(share));
  }
  return shares;
}

// Gives the run's first day, if there was one before it.
Result<std::optional<Day>> check_last_day(sql::Connection& db, Day to, const Zone& zone, Time now) {
  if (to >= zone.day_of(now))
    return refuse_field("to", "必须是已经结束的一天", "must be a day that has ended");
  const auto last = db.query_one<Day>(
      "SELECT last_day FROM payout_run WHERE last_day <> ? ORDER BY last_day DESC LIMIT 1", to);
  if (!last) return std::nullopt;
  if (to > *last) return Day{*last + std::chrono::days{1}};
  return refuse("already_settled", "已付款至 " + format_day(*last),
                "Payouts have been made up to " + format_day(*last));
}

std::int64_t total_of(const std::vector<Share>& shares) {
  std::int64_t total = 0;
  for (const Share& share : shares) total += share.due.amount;
  return total;
}

void pay(sql::Connection& db, PayoutRunId run, const Share& share, Time now) {
  const PayoutId id{
      db.execute("INSERT INTO payout " + sql::values_for(payout_columns + ", run_id"), Payout{share.due}, run)
          .inserted_id};
  for (const Debt& part : share.parts) {
    db.execute("INSERT INTO payout_part (payout_id, shop_id, merchant_id, amount) VALUES (?, ?, ?, ?)", id,
               part);
    ledger::post(db, entry_for(part, now));
  }
}

Result<Payout> lock_payout(sql::Connection& db, PayoutRunId run, PayoutId id) {
  auto payout = db.query_one<Payout>(
      "SELECT " + payout_columns + " FROM payout WHERE id = ? AND run_id = ? FOR UPDATE", id, run);
  if (payout) return *payout;
  return refuse("not_found", fmt::format("该批次没有编号为 {} 的付款", id.value),
                fmt::format("The run has no payout {}", id.value));
}

// Whoever acts without knowing of a colleague's transfer is about to pay it twice.
Result<> check_reference_was_seen(const Payout& payout, const std::optional<std::string>& seen) {
  if (!payout.reference || payout.reference == seen) return {};
  return refuse("already_paid",
                fmt::format("付给「{}」的这笔已经转账，流水号 {}", payout.payee, *payout.reference),
                fmt::format("The payout to “{}” has been transferred, with the reference {}", payout.payee,
                            *payout.reference));
}

Result<Day> last_day_of(sql::Connection& db, PayoutRunId run) {
  if (const auto day = db.query_one<Day>("SELECT last_day FROM payout_run WHERE id = ?", run)) return *day;
  return refuse("not_found", "没有这个付款批次", "There is no such run");
}

void note(sql::Connection& db, UserId actor, Action action, const Payout& payout, std::string_view words,
          Time now) {
  audit_trail::record(
      db,
      {.actor = actor,
       .action = action,
       .subject = payout.id.value,
       .detail = fmt::format("{} ¥{} · {}", payout.payee, format_yuan({payout.amount}), words)},
      now);
}

}  // namespace

Result<Preview> preview(sql::Connection& db, Day to, const Zone& zone, Time now) {
  const auto from = check_last_day(db, to, zone, now);
  if (!from) return std::unexpected(from.error());
  const auto shares = shares_until(db, to, zone);
  return Preview{.from = *from,
                 .to = to,
                 .total = total_of(shares.owed),
                 .payouts = list_of(shares.owed, &Share::due),
                 .debtors = list_of(shares.owing, &Share::due)};
}

Result<PayoutRunId> run(sql::Connection& db, UserId actor, const NewRun& wish, const Zone& zone, Time now) {
  take_turn(db);
  const auto same = db.query_one<PayoutRunId>("SELECT id FROM payout_run WHERE last_day = ?", wish.to);
  const auto from = check_last_day(db, wish.to, zone, now);
  const auto shares = from ? shares_until(db, wish.to, zone).owed : std::vector<Share>();
  if (same && shares.empty()) {
    if (!wish.seen_total) return *same;
    return refuse(
        "already_settled", fmt::format("这个批次刚刚已经生成（编号 {}），请勿重复转账", same->value),
        fmt::format("That run has just been made, as number {}; do not transfer it twice", same->value));
  }
  if (!from) return std::unexpected(from.error());
  const std::string total = format_yuan({total_of(shares)});
  if (wish.seen_total.value_or(total_of(shares)) != total_of(shares))
    return refuse("total_changed", "应付总额已变为 ¥" + total + "，请核对后再确认",
                  "The total is now ¥" + total + "; look at it again");
  if (shares.empty()) return refuse("nothing_due", "截至该日没有应付款", "Nothing is owed up to that day");

  if (!same)
    db.execute("INSERT INTO payout_run (first_day, last_day, created_at) VALUES (?, ?, ?)", *from, wish.to,
               now);
  const PayoutRunId id =
      db.query_one<PayoutRunId>("SELECT id FROM payout_run WHERE last_day = ?", wish.to).value();
  for (const Share& share : shares) pay(db, id, share, now);
  audit_trail::record(db,
                      {.actor = actor,
                       .action = Action::payout_run,
                       .subject = id.value,
                       .detail = format_day(wish.to) + ": ¥" + total},
                      now);
  return id;
}

Result<> record(sql::Connection& db, UserId actor, PayoutRunId run, const std::vector<Reference>& references,
                Time now) {
  for (const auto& [id, reference, replaces] : references) {
    const auto payout = lock_payout(db, run, id);
    if (!payout) return std::unexpected(payout.error());
    if (payout->state == State::cancelled) {
      return refuse("payout_cancelled", fmt::format("付给「{}」的这笔已作废", payout->payee),
                    fmt::format("The payout to “{}” has been cancelled", payout->payee));
    }
    if (payout->reference == reference.value) continue;
    LINLI_TRY(check_reference_was_seen(*payout, json::value_if_given(replaces)));
    if (const auto merchant = payout->merchant_id; merchant && !payout->reference)
      tell_owners(db, *merchant, notifications::Kind::payout_sent,
                  fmt::format("¥{} · {}", format_yuan({payout->amount}), reference.value), now);
    db.execute("UPDATE payout SET state = 'paid', reference = ? WHERE id = ?", reference, id);
    note(db, actor, Action::payout_recorded, *payout, reference.value, now);
  }
  return {};
}

Result<> cancel(sql::Connection& db, UserId actor, const Voiding& wish, Time now) {
  take_turn(db);
  const PayoutId id = wish.payout_id;
  const auto payout = lock_payout(db, wish.id, id);
  if (!payout) return std::unexpected(payout.error());
  if (payout->state == State::cancelled) return {};
  LINLI_TRY(check_reference_was_seen(*payout, json::value_if_given(wish.seen_reference)));
  db.execute("UPDATE payout SET state = 'cancelled' WHERE id = ?", id);
  for (const Debt& part :
       db.query<Debt>("SELECT shop_id, merchant_id, amount FROM payout_part WHERE payout_id = ?", id))
    ledger::post(db, correction_of(entry_for(part, now), now));
  note(db, actor, Action::payout_voided, *payout, wish.reason.value, now);
  return {};
}

sql::Table<Run> run_table(sql::Connection& db, Page page) {
  const auto over_its_payouts = [](std::string_view value) {
    return fmt::format(
        "(SELECT COALESCE(SUM({}), 0) FROM payout WHERE run_id = listed.id AND state <> 'cancelled')", value);
  };
  const sql::RowSource source{
      .columns = sql::columns_of<Run>({{"from", "first_day"},
                                       {"to", "last_day"},
                                       {"total", over_its_payouts("amount")},
                                       {"count", over_its_payouts("1")},
                                       {"waiting", over_its_payouts("state = 'waiting'")},
                                       {"create_time", "created_at"}}),
      .from = "FROM payout_run AS listed"};
  return sql::table_of<Run>(db, source,
                            sql::page_of(db, sql::Listing({.table = "payout_run", .name = "PRIMARY"}), page));
}

Result<sql::Table<Payout>> payout_table(sql::Connection& db, PayoutRunId run, Page page) {
  LINLI_TRY(last_day_of(db, run));
  return sql::Table<Payout>{sql::count_ahead(db, "payout WHERE run_id = ?", {sql::to_value(run)}, page),
                            db.query<Payout>("SELECT " + payout_columns +
                                                 " FROM payout WHERE run_id = ? ORDER BY id LIMIT ? OFFSET ?",
                                             run, page.count, page.skip)};
}

Result<std::string> bank_file(sql::Connection& db, PayoutRunId run, bool in_english) {
  const auto last_day = last_day_of(db, run);
  if (!last_day) return std::unexpected(last_day.error());
  csv::Writer file;
  file.add_row(in_english ? std::vector<std::string>{"Payout", "Merchant", "Account name", "Account number",
                                                     "Bank", "Amount (yuan)", "Purpose"}
                          : std::vector<std::string>{"付款编号", "商户", "收款户名", "收款账号", "开户行",
                                                     "金额（元）", "用途"});
  for (const Payout& payout : db.query<Payout>(
           "SELECT " + payout_columns + " FROM payout WHERE run_id = ? AND state = 'waiting' ORDER BY id",
           run)) {
    file.add_row({std::to_string(payout.id.value), payout.payee, payout.account_name.value_or(""),
                  payout.account_number.value_or(""), payout.bank_name.value_or(""),
                  format_yuan({payout.amount}),
                  (in_english ? "Settlement to " : "货款结算至") + format_day(*last_day)});
  }
  return file.take();
}

void tell_owners(sql::Connection& db, MerchantId merchant, notifications::Kind kind,
                 const std::string& detail, Time now) {
  const auto branches = shops::store::branches_of(db, merchant);
  if (branches.empty()) return;
  notifications::store::send(db, merchants::store::owners_of(db, merchant),
                             {.kind = kind, .subject_id = {branches.front().id.value}, .detail = detail},
                             now);
}

void change_account(sql::Connection& db, MerchantId merchant, const ledger::BankAccount& account) {
  db.execute("UPDATE payout SET " + sql::assignments(sql::columns_of<ledger::BankAccount>()) +
                 " WHERE state = 'waiting' AND merchant_id = ?",
             account, merchant);
}

std::int64_t count_waiting(sql::Connection& db) {
  return *db.query_one<std::int64_t>("SELECT COUNT(*) FROM payout WHERE state = 'waiting'");
}

std::vector<statements::Settlement> settlements_in(sql::Connection& db, const statements::Period& period) {
  return db.query<statements::Settlement>(
      "SELECT COALESCE(first_day, LEAST(last_day, CAST(? AS DATE))), last_day, SUM(payout_part.amount), created_at, payout_id, MAX(state = 'waiting') FROM payout_part "
      "JOIN payout ON payout.id = payout_id JOIN payout_run ON payout_run.id = run_id "
      "WHERE state <> 'cancelled' AND payout_part.shop_id = ? AND last_day >= ? AND (first_day IS NULL OR first_day <= ?) "
      "GROUP BY payout_id, first_day, last_day, created_at ORDER BY payout_id",
      period.from, period);
}

void take_turn(sql::Connection& db) {
  sql::facts::set(db, "payouts", std::nullopt);
}

ledger::Entry entry_for(const Debt& debt, Time now) {
  return {.kind = ledger::Kind::paid_out,
          .from = ledger::Account::merchant,
          .to = ledger::Account::bank,
          .amount = {debt.amount},
          .shop_id = debt.shop_id,
          .merchant_id = debt.merchant_id,
          .time = now};
}

}  // namespace linli::payouts
