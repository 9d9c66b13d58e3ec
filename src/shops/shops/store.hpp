#pragma once

#include <vector>

#include "platform/events/topic.hpp"
#include "platform/sql/columns.hpp"
#include "platform/sql/connection.hpp"
#include "shops/shops/map_view.hpp"
#include "shops/shops/search.hpp"

// Every write publishes its event.
namespace linli::shops::store {

inline constexpr events::Topic<ShopId> shop_changed{"shop.changed"};
inline constexpr events::Topic<std::string> types_changed{"shop_types.changed"};  // Its text is empty.

inline const std::string columns = sql::columns_of<Shop>(
    {{"x", "longitude"}, {"y", "latitude"}, {"create_time", "created_at"}, {"update_time", "updated_at"}});
// For other modules' joins.
inline const std::string view = "(SELECT id, name, type_id, images, longitude, latitude FROM shop)";

std::vector<ShopType> types(sql::Connection& db);
std::optional<ShopType> find_type(sql::Connection& db, ShopTypeId id);
std::optional<ShopType> lock_type(sql::Connection& db, ShopTypeId id);
bool type_in_use(sql::Connection& db, ShopTypeId id);
// An id of zero lets the database choose. A type that exists gets a new revision.
ShopTypeId put_type(sql::Connection& db, ShopType type, Time now);
void remove_type(sql::Connection& db, ShopTypeId id, Time now);

std::optional<Shop> find(sql::Connection& db, ShopId id);
std::vector<Shop> find_all(sql::Connection& db, const std::vector<std::int64_t>& ids);
std::optional<Shop> lock(sql::Connection& db, ShopId id);
bool any(sql::Connection& db);
// By id.
std::vector<std::int64_t> ids_after(sql::Connection& db, ShopId after, std::int64_t count);
std::vector<std::int64_t> named(sql::Connection& db, std::string_view part, Page page);
// By id: those with one of these first halves of an Identity, and those whose own is not yet stored.
std::vector<std::int64_t> possibly_identified_by(sql::Connection& db,
                                                 const std::vector<std::int64_t>& halves);
void fill_in_identities(sql::Connection& db, const std::vector<std::int64_t>& ids);

void index_names(sql::Connection& db, const std::vector<std::int64_t>& ids);

// MySQL narrows the shops down by type and box; choose() does the rest.
std::vector<Hit> search(sql::Connection& db, const Search& search);

std::vector<Pinned> within(sql::Connection& db, const MapView& map);

struct Place {
  ShopId id;
  std::int64_t version = 0;
  ShopTypeId type_id;
  double x = 0;
  double y = 0;
};
BOOST_DESCRIBE_STRUCT(Place, (), (id, version, type_id, x, y))

std::vector<Place> places_of(sql::Connection& db, const std::vector<std::int64_t>& ids);

ShopId insert(sql::Connection& db, const Shop& shop);
// After the last of these, and shortly before the commit, call note_inserts().
void insert_all(sql::Connection& db, const std::vector<Shop>& shops);
void note_inserts(sql::Connection& db);
// Of a locked shop; it raises the revision.
void update(sql::Connection& db, Shop shop);
void set_rating(sql::Connection& db, ShopId id, std::int64_t comments, std::int64_t score);
void count_sale(sql::Connection& db, ShopId id);

}  // namespace linli::shops::store
