#include "trade/ledger/store.hpp"

#include "platform/sql/columns.hpp"
#include "platform/sql/table.hpp"
#include "shops/shops/store.hpp"

namespace linli::ledger {
namespace {

template <class Row>
std::string entry_columns() {
  return sql::columns_of<Row>({{"from", "from_account"}, {"to", "to_account"}, {"time", "created_at"}});
}

const std::string insert_entry = "INSERT INTO ledger_entry " + sql::values_for(entry_columns<Entry>());

}  // namespace

void post(sql::Connection& db, const Entry& entry) {
  db.execute(insert_entry, entry);
  add_to_sums(db, entry);
}

std::vector<Entry> take_back_use(sql::Connection& db, OrderId order, std::int64_t visit, Time now) {
  // The same use may have been made and taken back before. What stands came after its last correction.
  auto entries = db.query<Entry>("SELECT " + entry_columns<Entry>() +
                                     " FROM ledger_entry WHERE order_id = ? AND visit = ? ORDER BY id DESC",
                                 order, visit);
  entries.erase(std::ranges::find(entries, -1, &Entry::units), entries.end());
  for (Entry& entry : entries) {
    entry = correction_of(entry, now);
    post(db, entry);
  }
  return entries;
}

MerchantId merchant_of(sql::Connection& db, ShopId shop) {
  return db
      .query_one<MerchantId>(
          "SELECT COALESCE(merchant_id, 0) FROM " + shops::store::view + " AS shop WHERE id = ?", shop)
      .value_or(MerchantId{});
}

std::vector<EntryRow> entries_of(sql::Connection& db, OrderId order) {
  return db.query<EntryRow>(
      "SELECT " + entry_columns<EntryRow>() + " FROM ledger_entry WHERE order_id = ? ORDER BY id", order);
}

sql::Table<EntryRow> entry_table(sql::Connection& db, const std::vector<Kind>& kinds, const Span& span,
                                 Page page) {
  sql::Listing listing({.table = "ledger_entry",
                        .name = "listed_by_shop",
                        .leading = {"shop_id", "kind"},
                        .time = "created_at"});
  listing.among("shop_id", std::vector{span.shop})
      .among("kind", kinds)
      .where("created_at >= ?", std::optional(span.begin))
      .where("created_at < ?", std::optional(span.end));
  return sql::table_of<EntryRow>(
      db, {.columns = entry_columns<EntryRow>(), .from = "FROM ledger_entry AS listed"},
      sql::page_of(db, listing, page));
}

}  // namespace linli::ledger
