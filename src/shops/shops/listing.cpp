#include "shops/shops/listing.hpp"

#include "common/text_index/index.hpp"
#include "core/fold.hpp"
#include "shops/shops/store.hpp"

namespace linli::shops {
namespace {

// Of the narrowest thing that is asked for.
const char* shop_index(const ShopFilter& filter, const Reach& reach) {
  if (reach) return "PRIMARY";
  if (filter.merchant_id) return "by_merchant";
  if (filter.status.value_or(Status::open) != Status::open) return "by_status";
  return filter.type_id ? "by_type" : "PRIMARY";
}

sql::Found find_shops(sql::Connection& db, const ShopFilter& filter, const Reach& reach, Page page) {
  const std::string part = filter.name ? fold(filter.name->value) : "";
  if (!part.empty() && !reach && !filter.merchant_id && !filter.status) {
    return text_index::page_by_name(db,
                                    {.kind = text_index::Kind::shop,
                                     .part = part,
                                     .category = filter.type_id.value_or(ShopTypeId{}).value},
                                    page);
  }
  sql::Listing listing({.table = "shop", .name = shop_index(filter, reach)});
  if (reach) listing.among("id", *reach);
  // The index of names knows neither merchants nor statuses, so here the names are simply read.
  listing.where("INSTR(name, TRIM(?))", filter.name)
      .where("type_id = ?", filter.type_id)
      .where("status = ?", filter.status)
      .where("merchant_id = ?", filter.merchant_id);
  return sql::page_of(db, listing, page);
}

}  // namespace

sql::Table<ShopRow> shop_table(sql::Connection& db, const ShopFilter& filter, const Reach& reach, Page page) {
  return sql::table_of<ShopRow>(db,
                                {.columns = store::columns + ", lacks_owner", .from = "FROM shop AS listed"},
                                find_shops(db, filter, reach, page));
}

}  // namespace linli::shops
