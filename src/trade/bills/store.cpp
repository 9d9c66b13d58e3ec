#include "trade/bills/store.hpp"

#include "core/lists.hpp"
#include "platform/sql/columns.hpp"
#include "trade/ledger/store.hpp"

namespace linli::bills::store {
namespace {

struct BillRow {
  std::string provider;
  Day day;
  std::int64_t payments = 0;
  std::int64_t payments_amount = 0;
  std::int64_t refunds = 0;
  std::int64_t refunds_amount = 0;
  std::int64_t fees = 0;
  std::int64_t differences = 0;
  Time checked_at;
};
BOOST_DESCRIBE_STRUCT(BillRow, (),
                      (provider, day, payments, payments_amount, refunds, refunds_amount, fees, differences,
                       checked_at))

Bill bill_of(const BillRow& row) {
  return {.provider = row.provider,
          .day = row.day,
          .payments = {row.payments, row.payments_amount},
          .refunds = {row.refunds, row.refunds_amount},
          .fees = row.fees,
          .differences = row.differences,
          .check_time = row.checked_at};
}

}  // namespace

void save(sql::Connection& db, const Bill& bill) {
  // This also locks the row, so two checks of one day take turns.
  db.execute(
      "INSERT INTO bill (provider, day, checked_at) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE checked_at = VALUES(checked_at)",
      bill.provider, bill.day, bill.check_time);
  const auto booked = db.query_one<std::int64_t>("SELECT fees FROM bill WHERE provider = ? AND day = ?",
                                                 bill.provider, bill.day);
  if (const std::int64_t more = bill.fees - booked.value(); more != 0) {
    ledger::post(db, {.kind = ledger::Kind::fee,
                      .from = ledger::Account::expenses,
                      .to = ledger::Account::provider,
                      .amount = {more},
                      .time = bill.check_time});
  }
  db.execute(
      "UPDATE bill SET payments = ?, payments_amount = ?, refunds = ?, refunds_amount = ?, fees = ?, differences = ? "
      "WHERE provider = ? AND day = ?",
      bill.payments, bill.refunds, bill.fees, bill.differences, bill.provider, bill.day);
}

std::vector<Day> checked_since(sql::Connection& db, std::string_view provider, Day first) {
  return db.query<Day>("SELECT day FROM bill WHERE provider = ? AND day >= ?", provider, first);
}

sql::Table<Bill> table(sql::Connection& db, Page page) {
  return {sql::count_ahead(db, "bill", {}, page),
          list_of(db.query<BillRow>("SELECT " + sql::columns_of<BillRow>() +
                                        " FROM bill ORDER BY day DESC, provider DESC LIMIT ? OFFSET ?",
                                    page.count, page.skip),
                  bill_of)};
}

}  // namespace linli::bills::store
