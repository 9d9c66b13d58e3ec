#include "platform/cache/id_filter.hpp"

#include "platform/sql/pool.hpp"

namespace linli::cache {
namespace {

constexpr Millis stamp_lifetime{800};
constexpr Millis rebuild_pause{1000};
constexpr std::size_t ids_per_query = 10'000;

// The highest id alone would miss a row that commits after a higher one.
std::string read_stamp(sql::Connection& db, const std::string& table) {
  return *db.query_one<std::string>(
      "SELECT CONCAT(COALESCE((SELECT inserts FROM table_stamp WHERE name = ?), 0), ':', "
      "COALESCE((SELECT MAX(id) FROM " +
          table + "), 0))",
      table);
}

std::shared_ptr<const Commons::Filter> build(sql::Connection& db, const std::string& table) {
  std::string stamp = read_stamp(db, table);
  std::vector<std::int64_t> ids;
  for (bool more = true; more;) {
    const auto page = db.query<std::int64_t>("SELECT id FROM " + table + " WHERE id > ? ORDER BY id LIMIT ?",
                                             ids.empty() ? -1 : ids.back(), ids_per_query);
    ids.insert(ids.end(), page.begin(), page.end());
    more = page.size() == ids_per_query;
  }
  return std::make_shared<const Commons::Filter>(std::move(stamp), Bloom(ids));
}

}  // namespace

void note_insert(sql::Connection& db, std::string_view table) {
  db.execute(
      "INSERT INTO table_stamp (name, inserts) VALUES (?, 1) ON DUPLICATE KEY UPDATE inserts = inserts + 1",
      table);
}

IdFilter::IdFilter(redis::Client& redis, TaskGroup& tasks, const Clock& clock, Commons& commons,
                   std::string table)
    : tasks_(tasks),
      loads_(commons.loads()),
      slot_(commons.filter_slot(table)),
      table_(std::move(table)),
      key_("cached:stamp:" + table_),
      stamps_(redis, tasks, clock, {Policy::mutex, stamp_lifetime}) {}

Task<bool> IdFilter::may_exist(std::int64_t id) {
  if (const auto filter = slot_.filter.load()) {
    if (filter->bloom.may_contain(id)) co_return true;
    const RedisLevel::Load load = [this] {
      return loads_.read([this](sql::Connection& db) { return read_stamp(db, table_); });
    };
    auto stamp = co_await stamps_.look(key_, load);
    if (!stamp) stamp = co_await stamps_.load_once(key_, load);
    if (*stamp == filter->stamp) co_return false;
  }
  if (!slot_.rebuilding.test_and_set()) tasks_.spawn(rebuild());
  co_return true;
}

Task<> IdFilter::rebuild() {
  co_await best_effort(loads_.read([this](sql::Connection& db) { slot_.filter = build(db, table_); }));
  co_await tasks_.rest(rebuild_pause);
  slot_.rebuilding.clear();
}

}  // namespace linli::cache
