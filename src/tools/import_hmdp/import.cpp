#include "tools/import_hmdp/import.hpp"

#include <fmt/format.h>

#include <limits>

#include <boost/algorithm/string/replace.hpp>
#include "tools/import_hmdp/source_pictures.hpp"
#include "tools/import_hmdp/source_redis.hpp"
#include "tools/import_hmdp/tables.hpp"
#include "trade/vouchers/model.hpp"

namespace linli::import_hmdp {
namespace {

constexpr std::chrono::seconds source_timeout{120};
constexpr Millis source_redis_timeout{10'000};
constexpr std::int64_t rows_per_page = 500;

// Reads the source as of one instant, and cannot write to it.
class Source {
 public:
  Source(const sql::Address& address, const Zone& zone)
      : db_(sql::open_database(address, source_timeout, sql::IfMissing::fail)), zone_(zone) {
    // hm-dianping saw its TIMESTAMP columns in the server's own zone.
    db_.execute_plain("SET time_zone = @@global.time_zone");
    db_.execute_plain("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ");
    db_.execute_plain("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY");
    try {
      for (const Table& table : social_tables()) {
        const bool exists =
            db_.query_one<bool>(
                   "SELECT 1 FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name = ?",
                   table.name)
                .has_value();
        if (exists) tables_.push_back(table);
      }
      for (const Table& table : tables_) page_after(table, std::numeric_limits<std::int64_t>::max());
    } catch (const sql::Failure& failure) {
      throw SetupError(fmt::format("cannot read '{}' as an hm-dianping database ({}); check --from-mysql",
                                   address.database, failure.what()));
    }
  }

  const std::vector<Table>& tables() const { return tables_; }

  // Those that a fork has added, and any other for which Linli has no place.
  std::vector<std::string> other_tables() {
    auto names = db_.query<std::string>(
        "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() "
        "AND table_type = 'BASE TABLE' ORDER BY table_name");
    std::erase_if(names, [this](const std::string& name) {
      return std::ranges::count(tables_, name, &Table::name) > 0;
    });
    return names;
  }

  std::int64_t count(std::string_view table) {
    const std::string quoted = boost::replace_all_copy(std::string(table), "`", "``");
    return *db_.query_one<std::int64_t>(fmt::format("SELECT COUNT(*) FROM `{}`", quoted));
  }

  std::vector<SourceRow> page_after(const Table& table, std::int64_t id) {
    sql::Outcome found =
        db_.execute(fmt::format("SELECT {0} FROM {1} {2} WHERE {3} > ? ORDER BY {3} LIMIT {4}",
                                fmt::join(table.columns, ", "), table.name, table.join, table.columns.front(),
                                rows_per_page),
                    id);
    std::vector<SourceRow> rows;
    rows.reserve(found.rows.size());
    for (sql::Row& row : found.rows) rows.emplace_back(table.columns, std::move(row), zone_);
    return rows;
  }

 private:
  sql::Connection db_;
  const Zone& zone_;
  std::vector<Table> tables_ = trade_tables();
};

// Returns false for a row that an earlier run took. Throws BadRow.
bool take_row(sql::Connection& db, const Table& table, const SourceRow& row, Time now) {
  if (row.id() <= 0) throw BadRow("its id is not positive");
  const auto recorded = fingerprint_taken(db, table.name, row.id());
  if (recorded == row.fingerprint()) return false;
  if (recorded && !table.follows_changes) {
    throw BadRow("it has changed in the source since it was taken; Linli's copy stays as it is");
  }
  try {
    table.take(db, row, now);
  } catch (const sql::Rejected& rejected) {
    throw BadRow(rejected.duplicate() ? "Linli has a row of its own with that id" : rejected.what());
  }
  record_taken(db, table.name, row.id(), row.fingerprint());
  return true;
}

PageOutcome take_page(sql::Connection& db, const Table& table, const std::vector<SourceRow>& rows, Time now) {
  PageOutcome outcome;
  for (const SourceRow& row : rows) {
    outcome.attempt(fmt::format("{} {}", table.name, row.id()),
                    [&] { return take_row(db, table, row, now); });
  }
  return outcome;
}

Task<Tally> take_table(Runtime runtime, Source& source, const Table& table, const Observer& observer) {
  Tally tally{.label = table.label};
  const std::int64_t total = source.count(table.name);
  std::int64_t done = 0;
  for (auto rows = source.page_after(table, std::numeric_limits<std::int64_t>::min()); !rows.empty();
       rows = source.page_after(table, rows.back().id())) {
    const PageOutcome outcome = co_await runtime.sql.transaction(
        [&](sql::Connection& db) { return take_page(db, table, rows, runtime.clock.now()); });
    outcome.report(tally, observer);
    done += std::ssize(rows);
    observer.on_progress(table.label, done, total);
  }
  co_return tally;
}

Tally name_other_tables(Source& source, const Observer& observer) {
  Tally tally{.label = "other tables"};
  for (const std::string& table : source.other_tables()) {
    const std::int64_t rows = source.count(table);
    if (rows == 0) continue;
    tally.not_taken += rows;
    observer.on_not_taken(fmt::format("{} ({} row{})", table, rows, rows == 1 ? "" : "s"),
                          "Linli has no place for this table");
  }
  return tally;
}

Task<std::vector<Tally>> take_all(const Installation& from, redis::Client* redis, Destination to,
                                  const Observer& observer) {
  if (from.images && !std::filesystem::is_directory(*from.images)) {
    throw SetupError(fmt::format("there is no folder '{}'; give --images hm-dianping's pages' html/hmdp/imgs",
                                 from.images->string()));
  }
  if (redis != nullptr) co_await redis->start("--from-redis");
  Source source(from.mysql, to.runtime.zone);

  std::vector<Tally> tallies;
  for (const Table& table : source.tables())
    tallies.push_back(co_await take_table(to.runtime, source, table, observer));
  if (const Tally others = name_other_tables(source, observer); others.not_taken > 0)
    tallies.push_back(others);
  if (redis != nullptr) {
    std::ranges::copy(co_await SourceRedis(to.runtime, *redis, to.logins, observer).take_all(),
                      std::back_inserter(tallies));
  }
  // A server that runs meanwhile has loaded the new sales without their buyers and stock.
  for (const vouchers::Voucher& voucher : co_await to.sales.current()) co_await to.sales.repair(voucher.id);
  if (from.images) tallies.push_back(co_await take_pictures(to.pictures, *from.images, observer));
  co_return tallies;
}

}  // namespace

Task<std::vector<Tally>> run(Installation from, Destination to, Observer observer) {
  if (!from.redis) co_return co_await take_all(from, nullptr, to, observer);
  redis::Client redis(to.runtime.tasks.executor(), *from.redis, source_redis_timeout);
  SharedResult<std::vector<Tally>> tallies;
  co_await tallies.produce(take_all(from, &redis, to, observer));
  co_await redis.stop();
  co_return tallies.get();
}

}  // namespace linli::import_hmdp
