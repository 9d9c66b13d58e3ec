#include "discovery/banners/store.hpp"

#include "common/pictures/store.hpp"
#include "platform/events/outbox.hpp"
#include "platform/sql/columns.hpp"

namespace linli::banners::store {
namespace {

const std::string columns = sql::columns_of<Banner>({{"begin_time", "begin_at"}, {"end_time", "end_at"}});
const std::string select_banner = "SELECT " + columns + " FROM banner ";

void note_write(sql::Connection& db, BannerId id, std::string_view image, Time now) {
  pictures::store::set_uses(db, {"banner", id.value}, image, std::nullopt, now);
  events::publish(db, banner_changed, id);
}

}  // namespace

std::vector<Banner> find_all(sql::Connection& db, const std::vector<std::int64_t>& ids) {
  return db.query<Banner>(select_banner + "WHERE id" + sql::in(ids), ids);
}

std::optional<Banner> lock(sql::Connection& db, BannerId id) {
  return db.query_one<Banner>(select_banner + "WHERE id = ? FOR UPDATE", id);
}

std::vector<Banner> ending_after(sql::Connection& db, Time time) {
  return db.query<Banner>(select_banner + "WHERE end_at > ? ORDER BY begin_at, id LIMIT 100", time);
}

sql::Table<Banner> table(sql::Connection& db, Page page) {
  return {sql::count_ahead(db, "banner", {}, page),
          db.query<Banner>(select_banner + "ORDER BY id DESC LIMIT ? OFFSET ?", page.count, page.skip)};
}

BannerId put(sql::Connection& db, const Banner& banner, Time now) {
  const std::int64_t new_id =
      db.execute("REPLACE INTO banner " + sql::values_for(columns), banner).inserted_id;
  const BannerId id = banner.id.value == 0 ? BannerId{new_id} : banner.id;
  note_write(db, id, banner.image.value_or(""), now);
  return id;
}

void remove(sql::Connection& db, BannerId id, Time now) {
  db.execute("DELETE FROM banner WHERE id = ?", id);
  note_write(db, id, "", now);
}

}  // namespace linli::banners::store
