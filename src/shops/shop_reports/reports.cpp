#include "shops/shop_reports/reports.hpp"

#include <fmt/format.h>

#include "common/audit_trail/store.hpp"
#include "people/accounts/model.hpp"
#include "people/accounts/store.hpp"
#include "platform/sql/columns.hpp"
#include "platform/sql/table.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"

namespace linli::shop_reports {

Result<> submit(sql::Connection& db, UserId reporter, const NewReport& report, Time now) {
  constexpr std::int64_t max_waiting = 20;
  if (!accounts::store::lock(db, reporter)) return accounts::no_such_user();
  const auto shop = shops::store::successor_of(db, report.id);
  if (!shop) return shops::no_such_shop();
  if (shop->status == shops::Status::closed) return shops::not_in_business(*shop);

  // With a new id, so that dismissing the old one does not take what the admin has not read.
  db.execute("REPLACE INTO shop_report (shop_id, reporter_id, kind, note, created_at) VALUES (?, ?, ?, ?, ?)",
             shop->id, reporter, report.kind, json::value_if_given(report.note).value_or(""), now);
  if (db.query_one<std::int64_t>("SELECT COUNT(*) FROM shop_report WHERE reporter_id = ?", reporter) <=
      max_waiting)
    return {};
  return refuse("too_many_reports", fmt::format("你已有 {} 条反馈在等待处理", max_waiting),
                fmt::format("You already have {} reports waiting", max_waiting));
}

sql::Table<ReportRow> report_table(sql::Connection& db, Page page) {
  const sql::RowSource source{
      .columns = sql::columns_of<ReportRow>({{"id", "listed.id"},
                                             {"shop_name", "name"},
                                             {"shop_address", "address"},
                                             {"create_time", "created_at"}}),
      .from = fmt::format(
          "FROM shop_report AS listed JOIN {} AS shop ON shop.id = shop_id JOIN {} AS account ON account.id = reporter_id",
          shops::store::view, accounts::store::view)};
  return sql::table_of<ReportRow>(
      db, source, sql::page_of(db, sql::Listing({.table = "shop_report", .name = "PRIMARY"}), page));
}

void dismiss(sql::Connection& db, UserId admin, ShopReportId id, Time now) {
  const auto shop = db.query_one<ShopId>("SELECT shop_id FROM shop_report WHERE id = ? FOR UPDATE", id);
  if (!shop) return;
  db.execute("DELETE FROM shop_report WHERE id = ?", id);
  audit_trail::record(db,
                      {.actor = admin,
                       .action = audit_trail::Action::shop_report_dismissed,
                       .subject = id.value,
                       .detail = shops::store::find(db, *shop).value().name},
                      now);
}

bool remove_some_about(sql::Connection& db, ShopId shop) {
  const auto found = shops::store::find(db, shop);
  return found && found->status == shops::Status::closed &&
         db.execute("DELETE FROM shop_report WHERE shop_id = ? LIMIT 1000", shop).matched_rows > 0;
}

void remove_all_by(sql::Connection& db, UserId reporter) {
  db.execute("DELETE FROM shop_report WHERE reporter_id = ?", reporter);
}

}  // namespace linli::shop_reports
