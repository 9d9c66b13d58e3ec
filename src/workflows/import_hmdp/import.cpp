#include "workflows/import_hmdp/import.hpp"

#include <fmt/format.h>

#include <limits>

#include "workflows/import_hmdp/tables.hpp"

namespace linli::import_hmdp {
namespace {

constexpr std::chrono::seconds source_timeout{120};
constexpr std::int64_t rows_per_page = 500;

// Reads the source as of one instant, and cannot write to it.
class Source {
 public:
  Source(const sql::Address& address, const Zone& zone)
      : db_(sql::open_database(address, source_timeout, sql::IfMissing::fail)), zone_(zone) {
    // The stock system saw its TIMESTAMP columns in the server's own zone.
    db_.execute_plain("SET time_zone = @@global.time_zone");
    db_.execute_plain("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ");
    db_.execute_plain("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY");
    try {
      for (const Table& table : tables()) page_after(table, std::numeric_limits<std::int64_t>::max());
    } catch (const sql::Failure& failure) {
      throw SetupError(fmt::format("cannot read '{}' as an hm-dianping database ({}); check --from-mysql",
                                   address.database, failure.what()));
    }
  }

  std::int64_t count(const Table& table) {
    return *db_.query_one<std::int64_t>(fmt::format("SELECT COUNT(*) FROM {}", table.name));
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
};

// Returns false for a row that an earlier run took. Throws BadRow.
bool take_row(sql::Connection& db, const Table& table, const SourceRow& row, Time now) {
  if (row.id() <= 0) throw BadRow("its id is not positive");
  const auto recorded = db.query_one<std::int64_t>(
      "SELECT fingerprint FROM import_record WHERE source_table = ? AND id = ?", table.name, row.id());
  if (recorded == row.fingerprint()) return false;
  if (recorded && !table.follows_changes) {
    throw BadRow("it has changed in the source since it was taken; Linli's copy stays as it is");
  }
  try {
    table.take(db, row, now);
  } catch (const sql::Rejected& rejected) {
    throw BadRow(rejected.duplicate() ? "Linli has a row of its own with that id" : rejected.what());
  }
  db.execute("REPLACE INTO import_record (source_table, id, fingerprint) VALUES (?, ?, ?)", table.name,
             row.id(), row.fingerprint());
  return true;
}

struct PageOutcome {
  std::int64_t taken = 0;
  std::vector<std::pair<std::int64_t, std::string>> reasons;
};

PageOutcome take_page(sql::Connection& db, const Table& table, const std::vector<SourceRow>& rows, Time now) {
  PageOutcome outcome;
  for (const SourceRow& row : rows) {
    try {
      if (take_row(db, table, row, now)) ++outcome.taken;
    } catch (const BadRow& bad) {
      outcome.reasons.emplace_back(row.id(), bad.what());
    }
  }
  return outcome;
}

Task<Tally> take_table(Runtime runtime, Source& source, const Table& table, const Observer& observer) {
  Tally tally{.label = table.label};
  const std::int64_t total = source.count(table);
  std::int64_t done = 0;
  for (auto rows = source.page_after(table, std::numeric_limits<std::int64_t>::min()); !rows.empty();
       rows = source.page_after(table, rows.back().id())) {
    const PageOutcome outcome = co_await runtime.sql.transaction(
        [&](sql::Connection& db) { return take_page(db, table, rows, runtime.clock.now()); });
    for (const auto& [id, reason] : outcome.reasons) observer.on_row_not_taken(table.name, id, reason);
    tally.taken += outcome.taken;
    tally.not_taken += std::ssize(outcome.reasons);
    done += std::ssize(rows);
    observer.on_progress(table.label, done, total);
  }
  tally.already_there = done - tally.taken - tally.not_taken;
  co_return tally;
}

}  // namespace

Task<std::vector<Tally>> run(Runtime runtime, flash_sale::Service& sales, sql::Address source,
                             Observer observer) {
  Source stock(source, runtime.zone);
  std::vector<Tally> tallies;
  for (const Table& table : tables()) tallies.push_back(co_await take_table(runtime, stock, table, observer));
  // A server that runs meanwhile has loaded the new sales without their buyers and stock.
  for (const vouchers::Voucher& voucher : co_await sales.current()) co_await sales.repair(voucher.id);
  co_return tallies;
}

}  // namespace linli::import_hmdp
