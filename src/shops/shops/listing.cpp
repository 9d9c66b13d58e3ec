#include "shops/shops/listing.hpp"

#include "common/text_index/index.hpp"
#include "core/fold.hpp"
#include "shops/shops/store.hpp"

namespace linli::shops {
namespace {

sql::Found find_shops(sql::Connection& db, const ShopFilter& filter, const Reach& reach, Page page) {
  const std::string part = filter.name ? fold(filter.name->value) : "";
  if (!reach && !part.empty()) {
    return text_index::page_by_name(db,
                                    {.kind = text_index::Kind::shop,
                                     .part = part,
                                     .category = filter.type_id.value_or(ShopTypeId{}).value},
                                    page);
  }
  sql::Listing listing({.table = "shop", .name = !reach && filter.type_id ? "by_type" : "PRIMARY"});
  // A merchant has few shops, so their names are simply read.
  if (reach) listing.among("id", *reach).where("INSTR(name, TRIM(?))", filter.name);
  return sql::page_of(db, listing.where("type_id = ?", filter.type_id), page);
}

}  // namespace

sql::Table<Shop> shop_table(sql::Connection& db, const ShopFilter& filter, const Reach& reach, Page page) {
  return sql::table_of<Shop>(db, {.columns = store::columns, .from = "FROM shop AS listed"},
                             find_shops(db, filter, reach, page));
}

}  // namespace linli::shops
