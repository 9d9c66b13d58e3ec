#pragma once

#include <optional>
#include <string>

#include "core/page.hpp"
#include "core/result.hpp"
#include "platform/json/fields.hpp"
#include "platform/sql/listing.hpp"
#include "shops/shops/model.hpp"

// Shoppers' word that a shop has closed, has moved or is wrongly described. A report waits until an admin
// dismisses it, or closes the shop. All of it joins the caller's transaction.
namespace linli::shop_reports {

BOOST_DEFINE_ENUM_CLASS(Kind, closed, moved, wrong)

struct NewReport {
  ShopId id;
  Kind kind{};
  std::optional<json::Text<0, 255>> note;
};
BOOST_DESCRIBE_STRUCT(NewReport, (), (id, kind, note))

struct ReportRow {
  ShopReportId id;
  ShopId shop_id;
  std::string shop_name;
  std::string shop_address;
  shops::Status shop_status{};
  Kind kind{};
  std::string note;
  std::string nick_name;
  Time create_time;
};
BOOST_DESCRIBE_STRUCT(ReportRow, (),
                      (id, shop_id, shop_name, shop_address, shop_status, kind, note, nick_name, create_time))

// It replaces the person's earlier report of that shop.
Result<> submit(sql::Connection& db, UserId reporter, const NewReport& report, Time now);
// Newest first.
sql::Table<ReportRow> report_table(sql::Connection& db, Page page);
void dismiss(sql::Connection& db, UserId admin, ShopReportId id, Time now);

// If the shop has closed. Returns false if there were none.
bool remove_some_about(sql::Connection& db, ShopId shop);
void remove_all_by(sql::Connection& db, UserId reporter);

}  // namespace linli::shop_reports
