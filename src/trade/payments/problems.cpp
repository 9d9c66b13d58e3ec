#include "trade/payments/problems.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "platform/sql/columns.hpp"
#include "platform/sql/table.hpp"
#include "trade/orders/store.hpp"
#include "trade/payments/store.hpp"

namespace linli::payments::problems {
namespace {

const sql::RowSource listed_problems{
    .columns = sql::columns_of<Listed>(
        {{"create_time", "created_at"},
         {"resolve_time", "resolved_at"},
         {"can_retry", "NOT is_resolved AND (transfer_id IS NOT NULL OR kind = 'no_answer')"}}),
    .from = "FROM money_problem AS listed"};

const std::string set_resolved =
    "UPDATE money_problem SET is_resolved = TRUE, resolved_at = ? WHERE NOT is_resolved AND ";

struct KindCount {
  Kind kind{};
  std::int64_t count = 0;
};
BOOST_DESCRIBE_STRUCT(KindCount, (), (kind, count))

}  // namespace

Subject Subject::transfer(std::int64_t id) {
  return {fmt::format("transfer/{}", id)};
}

Subject Subject::order(OrderId id) {
  return {fmt::format("order/{}", id.value)};
}

Subject Subject::trade(PaymentId id) {
  return {fmt::format("trade/{}", id.value)};
}

Subject Subject::outside_refund(PaymentId id) {
  return {fmt::format("outside/{}", id.value)};
}

Subject Subject::bill(std::string_view provider, Day day) {
  return {fmt::format("bill/{}/{}", provider, format_day(day))};
}

Subject Subject::bill_line(std::string_view provider, std::string_view number) {
  return {fmt::format("line/{}/{}", provider, first_characters(number, 128))};
}

Problem about(sql::Connection& db, const Payment& payment, Kind kind, Money amount, std::string cause) {
  const orders::Order first = orders::store::find(db, store::lines_of(db, payment.id).at(0).order_id).value();
  return {.kind = kind,
          .amount = amount,
          .cause = std::move(cause),
          .provider = payment.provider,
          .number = payment.number,
          .trade_no = payment.trade_no,
          .order_id = first.id,
          .shop_id = first.shop_id,
          .payment_id = payment.id};
}

void raise(sql::Connection& db, const Subject& subject, Problem problem, Time now, IfResolved if_resolved) {
  const auto shorten = [](std::string& text, std::size_t length) {
    text.resize(first_characters(text, length).size());
  };
  shorten(problem.cause, 255);
  if (problem.number) shorten(*problem.number, 64);
  if (problem.trade_no) shorten(*problem.trade_no, 64);
  db.execute(fmt::format("INSERT INTO money_problem {} ON DUPLICATE KEY UPDATE {} "
                         "kind = VALUES(kind), amount = VALUES(amount), cause = VALUES(cause)",
                         sql::values_for(sql::columns_of<Problem>() + ", subject, created_at"),
                         if_resolved == IfResolved::reopen
                             ? "is_resolved = FALSE, resolved_at = NULL, resolution = NULL,"
                             : ""),
             problem, subject.key, now);
}

void resolve(sql::Connection& db, const Subject& subject, Time now) {
  db.execute(set_resolved + "subject = ?", now, subject.key);
}

void resolve(sql::Connection& db, ProblemId id, const std::string& reason, Time now) {
  db.execute("UPDATE money_problem SET is_resolved = TRUE, resolved_at = ?, resolution = ? WHERE id = ?", now,
             reason, id);
}

void resolve_all(sql::Connection& db, const std::vector<Subject>& subjects, Time now) {
  const auto keys = list_of(subjects, &Subject::key);
  db.execute(set_resolved + "subject" + sql::in(keys), now, keys);
}

std::optional<Listed> find(sql::Connection& db, ProblemId id) {
  const auto rows = sql::rows_with<Listed>(db, listed_problems, {id.value});
  return rows.empty() ? std::nullopt : std::optional(rows.front());
}

sql::Table<Listed> table(sql::Connection& db, bool resolved, Page page) {
  sql::Listing listing({.table = "money_problem", .name = "listed", .leading = {"is_resolved"}});
  listing.among("is_resolved", std::vector<std::int64_t>{resolved ? 1 : 0});
  return sql::table_of<Listed>(db, listed_problems, sql::page_of(db, listing, page));
}

std::map<Kind, std::int64_t> count_by_kind(sql::Connection& db) {
  std::map<Kind, std::int64_t> counts;
  for (const Kind kind : this_or_all<Kind>(std::nullopt)) counts[kind] = 0;
  for (const auto& [kind, count] : db.query<KindCount>(
           "SELECT kind, COUNT(*) FROM money_problem WHERE is_resolved = FALSE GROUP BY kind"))
    counts[kind] = count;
  return counts;
}

std::int64_t count_counter_refunds(sql::Connection& db, const std::vector<ShopId>& shops) {
  return *db.query_one<std::int64_t>(
      "SELECT COUNT(*) FROM money_problem WHERE is_resolved = FALSE AND kind = 'counter_refund' AND shop_id" +
          sql::in(shops),
      shops);
}

}  // namespace linli::payments::problems
