#include "shops/shops/store.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include "common/pictures/store.hpp"
#include "common/text_index/index.hpp"
#include "core/fold.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "platform/cache/id_filter.hpp"
#include "platform/events/outbox.hpp"
#include "shops/shops/identity.hpp"

namespace linli::shops::store {

namespace {

const std::string select_types = "SELECT " + sql::columns_of<ShopType>() + " FROM shop_type ";
const std::string sourced_columns = columns + ", source_id, source_digest";

std::vector<Shop> select_successors(sql::Connection& db, const std::vector<ShopId>& ids,
                                    std::string_view locking) {
  const auto present =
      db.query<ShopId>("SELECT COALESCE(merged_into, id) FROM shop WHERE id" + sql::in(ids), ids);
  auto shops = db.query<Shop>(
      fmt::format("SELECT {} FROM shop WHERE id{} ORDER BY id{}", columns, sql::in(present), locking),
      present);
  const bool was_merged_meanwhile =
      std::ranges::any_of(shops, [](const Shop& shop) { return shop.merged_into.has_value(); });
  return was_merged_meanwhile ? select_successors(db, present, locking) : shops;
}

void announce_standing(sql::Connection& db, ShopId id) {
  events::publish(db, shop_changed, id);
  events::publish(db, standing_changed, id);
}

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

std::optional<Shop> find(sql::Connection& db, ShopId id) {
  return db.query_one<Shop>(fmt::format("SELECT {} FROM shop WHERE id = ?", columns), id);
}

std::vector<Shop> find_all(sql::Connection& db, const std::vector<std::int64_t>& ids) {
  return db.query<Shop>(fmt::format("SELECT {} FROM shop WHERE id{}", columns, sql::in(ids)), ids);
}

std::optional<Shop> lock(sql::Connection& db, ShopId id) {
  return db.query_one<Shop>(fmt::format("SELECT {} FROM shop WHERE id = ? FOR UPDATE", columns), id);
}

bool any(sql::Connection& db) {
  return db.query_one<ShopId>("SELECT id FROM shop LIMIT 1").has_value();
}

ShopId highest_id(sql::Connection& db) {
  return *db.query_one<ShopId>("SELECT COALESCE(MAX(id), 0) FROM shop");
}

std::vector<Shop> successors_of(sql::Connection& db, const std::vector<ShopId>& ids) {
  return select_successors(db, ids, "");
}

std::vector<Shop> lock_successors_of(sql::Connection& db, const std::vector<ShopId>& ids) {
  return select_successors(db, ids, " FOR UPDATE");
}

std::optional<Shop> successor_of(sql::Connection& db, ShopId id) {
  const auto shop = find(db, id);
  return shop && shop->merged_into ? find(db, *shop->merged_into) : shop;
}

ShopId present_id(sql::Connection& db, ShopId id) {
  return db.query_one<ShopId>("SELECT COALESCE(merged_into, id) FROM shop WHERE id = ?", id).value_or(id);
}

std::vector<Shop> branches_of(sql::Connection& db, MerchantId merchant) {
  return db.query<Shop>(
      fmt::format("SELECT {} FROM shop WHERE merchant_id = ? AND merged_into IS NULL ORDER BY id", columns),
      merchant);
}

std::vector<std::int64_t> ids_after(sql::Connection& db, ShopId after, std::int64_t count) {
  return db.query<std::int64_t>("SELECT id FROM shop WHERE id > ? ORDER BY id LIMIT ?", after, count);
}

std::vector<std::int64_t> named(sql::Connection& db, std::string_view part, Page page) {
  const std::string folded = fold(part);
  if (!folded.empty()) return text_index::find(db, {text_index::Kind::shop, {folded}}, page);
  return db.query<std::int64_t>("SELECT id FROM shop WHERE status = 'open' ORDER BY id LIMIT ? OFFSET ?",
                                page.count, page.skip);
}

std::vector<std::int64_t> possibly_identified_by(sql::Connection& db,
                                                 const std::vector<std::int64_t>& halves) {
  // These first: one that is filled in meanwhile is then found among the others.
  auto ids = db.query<std::int64_t>("SELECT id FROM shop WHERE identity IS NULL");
  for (const auto run : sql::runs_of(halves, 512)) {
    std::ranges::copy(db.query<std::int64_t>("SELECT id FROM shop WHERE identity" + sql::in(run), run),
                      std::back_inserter(ids));
  }
  std::ranges::sort(ids);
  return ids;
}

void fill_in_identities(sql::Connection& db, const std::vector<std::int64_t>& ids) {
  for (const Shop& shop : db.query<Shop>(
           fmt::format("SELECT {} FROM shop WHERE identity IS NULL AND id{}", columns, sql::in(ids)), ids)) {
    // An edit in between has an event of its own.
    db.execute("UPDATE shop SET identity = ? WHERE id = ? AND name = BINARY ? AND address = BINARY ?",
               identity_of(shop.name, shop.address, {shop.x, shop.y}).front(), shop.id, shop.name,
               shop.address);
  }
}

void index_names(sql::Connection& db, const std::vector<std::int64_t>& ids) {
  text_index::update(db, text_index::Kind::shop, ids, [&] {
    return db.query<text_index::Entry>(
        "SELECT id, name, COALESCE(area, ''), type_id, status = 'open' FROM shop WHERE merged_into IS NULL AND id" +
            sql::in(ids),
        ids);
  });
}

std::vector<Hit> search(sql::Connection& db, const Search& search) {
  constexpr std::array ranks{"0", "-score", "-comments", "avg_price"};
  const std::string select = fmt::format(
      "SELECT id, longitude, latitude, open_hours, {} AS place FROM shop IGNORE INDEX (by_status) WHERE status = 'open' AND type_id = ?",
      ranks.at(std::to_underlying(search.sort_by)));
  if (search.centre) {
    const auto [low, high] = box_around(*search.centre, search.radius_metres);
    return choose(
        db.query<Candidate>(select + " AND latitude BETWEEN ? AND ? AND longitude BETWEEN ? AND ?",
                            search.type, low.latitude, high.latitude, low.longitude, high.longitude),
        search);
  }
  // Each order has an index, which is read only as far as the page needs.
  constexpr std::array orders{" ORDER BY id", " ORDER BY score DESC, id", " ORDER BY comments DESC, id",
                              " AND avg_price IS NOT NULL ORDER BY avg_price, id"};
  for (std::int64_t rows = search.page.end();; rows *= 4) {
    auto best = db.query<Candidate>(select + orders.at(std::to_underlying(search.sort_by)) + " LIMIT ?",
                                    search.type, rows);
    if (search.sort_by == SortBy::price) {
      std::ranges::move(db.query<Candidate>(select + " AND avg_price IS NULL ORDER BY id LIMIT ?",
                                            search.type, rows - std::ssize(best)),
                        std::back_inserter(best));
    }
    auto hits = choose(best, search);
    if (std::ssize(hits) == search.page.count || std::ssize(best) < rows) return hits;
  }
}

std::vector<Pinned> within(sql::Connection& db, const MapView& map) {
  return db.query<Pinned>(
      "SELECT id, name, longitude, latitude, open_hours FROM shop USE INDEX (by_place) "
      "WHERE status = 'open' AND type_id = ? AND latitude BETWEEN ? AND ? AND longitude BETWEEN ? AND ?",
      map.type_id, map.south, map.north, map.west, map.east);
}

void for_each_within(sql::Connection& db, Box box, const std::function<void(const Standing&)>& visit) {
  // The index of places begins with the type.
  const auto all_types = list_of(types(db), [](const ShopType& type) { return type.id.value; });
  if (all_types.empty()) return;
  const std::string select = fmt::format(
      "SELECT id, name, address, longitude, latitude, status FROM shop FORCE INDEX (by_place) WHERE type_id IN ({}) "
      "AND latitude BETWEEN {} AND {} AND longitude BETWEEN {} AND {} AND status <> 'closed'",
      fmt::join(all_types, ","), box.south_west.latitude, box.north_east.latitude, box.south_west.longitude,
      box.north_east.longitude);
  db.stream(select, [&](const sql::Row& row) {
    const auto text = [&](std::size_t column) { return std::get<std::string>(row.at(column)); };
    visit({.id = {parse_integer(text(0)).value()},
           .name = text(1),
           .address = text(2),
           .place = {parse_number(text(3)).value(), parse_number(text(4)).value()},
           .status = sql::from_value<Status>(text(5))});
  });
}

std::vector<Place> places_of(sql::Connection& db, const std::vector<std::int64_t>& ids) {
  return db.query<Place>(
      "SELECT id, version, type_id, longitude, latitude, status = 'open' FROM shop WHERE id" + sql::in(ids),
      ids);
}

ShopId insert(sql::Connection& db, const Shop& shop) {
  const std::int64_t id = db.execute("INSERT INTO shop " + sql::values_for(columns), shop).inserted_id;
  note_inserts(db);
  pictures::store::set_uses(db, {"shop", id}, shop.images, std::nullopt, shop.update_time);
  events::publish(db, shop_changed, {id});
  return {id};
}

std::vector<Sourced> with_source_ids(sql::Connection& db, const std::vector<std::string>& source_ids) {
  return db.query<Sourced>(
      fmt::format("SELECT {} FROM shop FORCE INDEX (by_source) WHERE source_id{} ORDER BY id",
                  sourced_columns, sql::in(source_ids)),
      source_ids);
}

void set_source(sql::Connection& db, ShopId id, const std::string& source_id, std::int64_t digest) {
  db.execute("UPDATE shop SET source_id = ?, source_digest = ? WHERE id = ?", source_id, digest, id);
}

void insert_all(sql::Connection& db, const std::vector<Sourced>& shops) {
  if (shops.empty()) return;
  const std::int64_t first =
      db.execute("INSERT INTO shop " + sql::values_for(sourced_columns, shops.size()), shops).inserted_id;
  // One statement's ids need not be consecutive. If another's shop is among these, no harm is done.
  const auto ids = db.query<ShopId>("SELECT id FROM shop WHERE id >= ?", first);
  events::publish_all(db, shop_changed, ids);
  for (const Shop& shop : db.query<Shop>(
           fmt::format("SELECT {} FROM shop WHERE id >= ? AND INSTR(images, '/imgs/')", columns), first)) {
    pictures::store::set_uses(db, {"shop", shop.id.value}, shop.images, std::nullopt, shop.update_time);
  }
}

void note_inserts(sql::Connection& db) {
  cache::note_insert(db, "shop");
}

void update(sql::Connection& db, Shop shop) {
  ++shop.revision;
  db.execute("UPDATE shop SET " + sql::assignments(columns) +
                 ", identity = NULL, version = version + 1 WHERE id = ?",
             shop, shop.id);
  pictures::store::set_uses(db, {"shop", shop.id.value}, shop.images, std::nullopt, shop.update_time);
  events::publish(db, shop_changed, shop.id);
}

void set_rating(sql::Connection& db, ShopId id, std::int64_t comments, std::int64_t score) {
  db.execute("UPDATE shop SET comments = ?, score = ? WHERE id = ?", comments, score, id);
  events::publish(db, shop_changed, id);
}

void count_sale(sql::Connection& db, ShopId id) {
  db.execute("UPDATE shop SET sold = sold + 1 WHERE id = ?", id);
  events::publish(db, shop_changed, id);
}

void set_status(sql::Connection& db, ShopId id, Status status, bool lacks_owner) {
  db.execute("UPDATE shop SET status = ?, lacks_owner = ?, version = version + 1 WHERE id = ?", status,
             lacks_owner, id);
  announce_standing(db, id);
}

void set_merchant(sql::Connection& db, ShopId id, MerchantId merchant) {
  db.execute("UPDATE shop SET merchant_id = ? WHERE id = ?", merchant, id);
  announce_standing(db, id);
}

void merge(sql::Connection& db, const Shop& duplicate, ShopId into) {
  auto led_there = db.query<ShopId>("SELECT id FROM shop WHERE merged_into = ? FOR UPDATE", duplicate.id);
  led_there.push_back(duplicate.id);
  db.execute("UPDATE shop SET merged_into = ? WHERE id" + sql::in(led_there), into, led_there);
  events::publish_all(db, shop_changed, led_there);
  set_status(db, duplicate.id, Status::closed);
  db.execute("UPDATE shop SET sold = LEAST(sold + ?, ?) WHERE id = ?", duplicate.sold, Count::max, into);
  events::publish(db, shop_changed, into);
}

std::vector<ShopId> lock_lacking_an_owner(sql::Connection& db, MerchantId merchant) {
  return db.query<ShopId>(
      "SELECT id FROM shop FORCE INDEX (by_merchant) WHERE merchant_id = ? AND lacks_owner FOR UPDATE",
      merchant);
}

std::vector<ShopId> lock_open_branches(sql::Connection& db, MerchantId merchant) {
  return db.query<ShopId>(
      "SELECT id FROM shop FORCE INDEX (by_merchant) WHERE merchant_id = ? AND status = 'open' FOR UPDATE",
      merchant);
}

}  // namespace linli::shops::store
