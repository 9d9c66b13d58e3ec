#pragma once

#include "platform/http/paging.hpp"
#include "platform/sql/listing.hpp"
#include "shops/shops/model.hpp"
#include "shops/shops/owners.hpp"

// The table of shops that merchants and admins page through.
namespace linli::shops {

struct ShopFilter : http::Paging {
  std::optional<json::Text<0, 128>> name;
  std::optional<ShopTypeId> type_id;
  std::optional<Status> status;
  std::optional<MerchantId> merchant_id;
};
BOOST_DESCRIBE_STRUCT(ShopFilter, (http::Paging), (name, type_id, status, merchant_id))

struct ShopRow : Shop {
  bool lacks_owner = false;  // It is suspended because it lost its last one.
};
BOOST_DESCRIBE_STRUCT(ShopRow, (Shop), (lacks_owner))

// Newest first, unless an admin searches for a name.
sql::Table<ShopRow> shop_table(sql::Connection& db, const ShopFilter& filter, const Reach& reach, Page page);

}  // namespace linli::shops
