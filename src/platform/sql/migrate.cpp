#include "platform/sql/migrate.hpp"

#include <fmt/core.h>
#include <fmt/format.h>
#include <mysqld_error.h>

#include "core/log.hpp"
#include "core/text.hpp"
#include "platform/sql/connection.hpp"

namespace linli::sql {
namespace {

constexpr std::chrono::seconds first_contact_timeout{5};

// Altering a large table is slow, and the other processes wait for it.
constexpr std::chrono::seconds migration_timeout{3600};

struct Progress {
  std::size_t statements_done = 0;
  bool finished = false;
};
BOOST_DESCRIBE_STRUCT(Progress, (), (statements_done, finished))

bool means_already_done(unsigned code) {
  return code == ER_TABLE_EXISTS_ERROR || code == ER_DUP_FIELDNAME || code == ER_DUP_KEYNAME ||
         code == ER_CANT_DROP_FIELD_OR_KEY;
}

void apply(Connection& db, const Migration& migration) {
  const auto found = db.query_one<Progress>(
      "SELECT statements_done, finished FROM schema_migration WHERE version = ?", migration.version);
  if (found && found->finished) return;
  log::debug("applying migration {}", migration.name);
  if (!found) {
    db.execute("INSERT INTO schema_migration (version, name) VALUES (?, ?)", migration.version,
               migration.name);
  }

  const auto statements = split(migration.script, ";\n");
  const std::size_t first = found ? found->statements_done : 0;
  for (std::size_t index = first; index < statements.size(); ++index) {
    if (trim(statements[index]).empty()) continue;
    // A change of data commits together with its progress. A change of schema commits by itself, so after
    // a crash the first statement not on record may have been applied.
    db.execute_plain("BEGIN");
    try {
      db.execute_plain(statements[index]);
    } catch (const Failure& failure) {
      if (!means_already_done(failure.code())) throw;
      if (!found || index != first) {
        // No crash explains it. At the very start, leave no record, or the next try would assume one.
        db.execute("DELETE FROM schema_migration WHERE version = ? AND statements_done = 0",
                   migration.version);
        throw;
      }
    }
    db.execute("UPDATE schema_migration SET statements_done = ? WHERE version = ?", index + 1,
               migration.version);
    db.execute_plain("COMMIT");
  }
  db.execute("UPDATE schema_migration SET finished = TRUE WHERE version = ?", migration.version);
}

void migrate_in_turn(Connection& db, const Address& address, std::span<const Migration> migrations) {
  // The server frees the lock when the connection ends, however it ends.
  const auto locked = db.query_one<std::optional<bool>>(
      "SELECT GET_LOCK(CONCAT('linli.migrate.', CRC32(DATABASE())), ?)", migration_timeout.count() / 2);
  if (!locked->value_or(false)) {
    throw SetupError("another process is still migrating the database; start again when it has finished");
  }
  db.execute_plain(
      "CREATE TABLE IF NOT EXISTS schema_migration (version INT PRIMARY KEY, name VARCHAR(128) NOT NULL, "
      "statements_done INT NOT NULL DEFAULT 0, finished BOOL NOT NULL DEFAULT FALSE) ENGINE = InnoDB");

  const int stored = *db.query_one<int>("SELECT COALESCE(MAX(version), 0) FROM schema_migration");
  if (stored > migrations.back().version) {
    throw SetupError(fmt::format(
        "the database '{}' has schema version {}, newer than this program's {}; upgrade the program",
        address.database, stored, migrations.back().version));
  }
  for (const Migration& migration : migrations) apply(db, migration);
}

// MariaDB reads a table's statistics when it first opens it. A statement that arrives meanwhile takes the
// table for empty, and scans it. So they are all opened before the first requests, which come together.
void open_tables(Connection& db) {
  for (const std::string& table : db.query<std::string>(
           "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() "
           "AND table_type = 'BASE TABLE' AND INSTR(table_name, '`') = 0")) {
    db.execute_plain(fmt::format("DO (SELECT 1 FROM `{}` LIMIT 0)", table));
  }
}

}  // namespace

void migrate(const Address& address, std::span<const Migration> migrations) {
  open_database(address, first_contact_timeout, IfMissing::create);
  Connection db = open_database(address, migration_timeout, IfMissing::fail);
  try {
    migrate_in_turn(db, address, migrations);
    open_tables(db);
  } catch (const Failure& failure) {
    throw SetupError(fmt::format(
        "cannot migrate the database '{}' ({}); give Linli a database of its own, with all privileges on it",
        address.database, failure.what()));
  }
}

}  // namespace linli::sql
