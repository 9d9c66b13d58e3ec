#include "trade/vouchers/listing.hpp"

#include "platform/sql/table.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/store.hpp"

namespace linli::vouchers {
namespace {

const sql::RowSource voucher_rows{
    .columns = sql::columns_of<VoucherRow>({{"id", "listed.id"},
                                            {"shop_name", "name"},
                                            {"begin_time", "begin_at"},
                                            {"end_time", "end_at"},
                                            {"stock", "NULL"},
                                            {"total", "NULL"}}),
    .from = "FROM voucher AS listed JOIN " + shops::store::view + " AS shop ON shop.id = shop_id"};

}  // namespace

Result<sql::Table<VoucherRow>> voucher_table(sql::Connection& db, const Sales& sales, UserId viewer,
                                             const VoucherFilter& filter, Page page) {
  const auto reach = staff::reach_of(db, viewer);
  if (!reach) return std::unexpected(reach.error());
  const shops::Reach meant = shops::narrow_to(*reach, filter.shop_id);

  sql::Listing listing(
      {.table = "voucher", .name = meant ? "listed_by_shop" : "listed", .leading = {"shop_id", "kind"}});
  if (meant) listing.among("shop_id", *meant);
  listing.among("kind", this_or_all(filter.kind));
  auto table = sql::table_of<VoucherRow>(db, voucher_rows, sql::page_of(db, listing, page));

  for (const Stock& stock : sales.stored_stock_of(db, list_of(table.rows, &VoucherRow::id))) {
    VoucherRow& row = *std::ranges::find(table.rows, stock.voucher, &VoucherRow::id);
    row.stock = stock.left;
    row.total = stock.total;
  }
  return table;
}

}  // namespace linli::vouchers
