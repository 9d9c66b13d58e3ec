#include "common/pictures/store.hpp"
#include "platform/events/outbox.hpp"
#include "platform/sql/columns.hpp"
#include "shops/shops/store.hpp"

namespace linli::shops::store {
namespace {

const std::string select_types = "SELECT " + sql::columns_of<ShopType>() + " FROM shop_type ";

}  // namespace

std::vector<ShopType> types(sql::Connection& db) {
  return db.query<ShopType>(select_types + "ORDER BY sort, id");
}

std::optional<ShopType> find_type(sql::Connection& db, ShopTypeId id) {
  return db.query_one<ShopType>(select_types + "WHERE id = ?", id);
}

std::optional<ShopType> lock_type(sql::Connection& db, ShopTypeId id) {
  return db.query_one<ShopType>(select_types + "WHERE id = ? FOR UPDATE", id);
}

bool type_in_use(sql::Connection& db, ShopTypeId id) {
  return db.query_one<ShopId>("SELECT id FROM shop WHERE type_id = ? LIMIT 1", id).has_value();
}

ShopTypeId put_type(sql::Connection& db, ShopType type, Time now) {
  const sql::Outcome put =
      db.execute("INSERT INTO shop_type " + sql::values_for(sql::columns_of<ShopType>()) +
                     " ON DUPLICATE KEY UPDATE name = ?, icon = ?, sort = ?, revision = revision + 1",
                 type, type.name, type.icon, type.sort);
  if (type.id == ShopTypeId{}) type.id = {put.inserted_id};
  pictures::store::set_uses(db, {"shop-type", type.id.value}, type.icon, std::nullopt, now);
  events::publish(db, types_changed, "");
  return type.id;
}

void remove_type(sql::Connection& db, ShopTypeId id, Time now) {
  db.execute("DELETE FROM shop_type WHERE id = ?", id);
  pictures::store::set_uses(db, {"shop-type", id.value}, "", std::nullopt, now);
  events::publish(db, types_changed, "");
}

}  // namespace linli::shops::store
