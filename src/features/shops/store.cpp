#include "features/shops/store.hpp"

#include <fmt/core.h>

#include "platform/cache/id_filter.hpp"
#include "platform/events/outbox.hpp"

namespace linli::shops::store {
namespace {

// In the order of Shop's members.
constexpr std::string_view columns =
    "id, name, type_id, images, area, address, longitude, latitude, avg_price, sold, comments, score, "
    "open_hours, created_at, updated_at";

}  // namespace

std::vector<ShopType> types(sql::Connection& db) {
  return db.query<ShopType>("SELECT id, name, icon, sort FROM shop_type ORDER BY sort, id");
}

std::optional<ShopType> find_type(sql::Connection& db, ShopTypeId id) {
  return db.query_one<ShopType>("SELECT id, name, icon, sort FROM shop_type WHERE id = ?", id);
}

bool type_in_use(sql::Connection& db, ShopTypeId id) {
  return db.query_one<ShopId>("SELECT id FROM shop WHERE type_id = ? LIMIT 1", id).has_value();
}

void put_type(sql::Connection& db, const ShopType& type) {
  db.execute(
      "INSERT INTO shop_type (id, name, icon, sort) VALUES (?, ?, ?, ?) "
      "ON DUPLICATE KEY UPDATE name = ?, icon = ?, sort = ?",
      type, type.name, type.icon, type.sort);
  events::publish(db, types_changed, "");
}

std::optional<Shop> find(sql::Connection& db, ShopId id) {
  return db.query_one<Shop>(fmt::format("SELECT {} FROM shop WHERE id = ?", columns), id);
}

std::optional<Shop> lock(sql::Connection& db, ShopId id) {
  return db.query_one<Shop>(fmt::format("SELECT {} FROM shop WHERE id = ? FOR UPDATE", columns), id);
}

bool any(sql::Connection& db) {
  return db.query_one<ShopId>("SELECT id FROM shop LIMIT 1").has_value();
}

ShopId insert(sql::Connection& db, const Shop& shop) {
  const std::int64_t id =
      db.execute(fmt::format("INSERT INTO shop ({}) VALUES ({})", columns, sql::placeholders(15)), shop)
          .inserted_id;
  cache::note_insert(db, "shop");
  events::publish(db, shop_changed, std::to_string(id));
  return {id};
}

void update(sql::Connection& db, const Shop& shop) {
  db.execute(
      "UPDATE shop SET id = ?, name = ?, type_id = ?, images = ?, area = ?, address = ?, longitude = ?, "
      "latitude = ?, avg_price = ?, sold = ?, comments = ?, score = ?, open_hours = ?, created_at = ?, "
      "updated_at = ? WHERE id = ?",
      shop, shop.id);
  events::publish(db, shop_changed, std::to_string(shop.id.value));
}

}  // namespace linli::shops::store
