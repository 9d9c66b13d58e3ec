#pragma once

#include <vector>

#include "features/shops/model.hpp"
#include "platform/sql/connection.hpp"

// Every write publishes its event.
namespace linli::shops::store {

inline constexpr std::string_view shop_changed = "shop.changed";  // The shop's id.
inline constexpr std::string_view types_changed = "shop_types.changed";

std::vector<ShopType> types(sql::Connection& db);
std::optional<ShopType> find_type(sql::Connection& db, ShopTypeId id);
bool type_in_use(sql::Connection& db, ShopTypeId id);
void put_type(sql::Connection& db, const ShopType& type);

std::optional<Shop> find(sql::Connection& db, ShopId id);
std::optional<Shop> lock(sql::Connection& db, ShopId id);
bool any(sql::Connection& db);
ShopId insert(sql::Connection& db, const Shop& shop);
void update(sql::Connection& db, const Shop& shop);

}  // namespace linli::shops::store
