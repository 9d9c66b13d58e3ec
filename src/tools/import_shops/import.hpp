#pragma once

#include <map>
#include "core/actor.hpp"
#include "platform/sql/connection.hpp"
#include "shops/shops/geography.hpp"
#include "shops/shops/model.hpp"
#include "tools/import_shops/sheet.hpp"

namespace linli::import_shops {

struct Job {
  std::string_view bytes;
  std::string encoding = "utf-8";
  shops::Coordinates coordinates = shops::Coordinates::gcj02;
  TypeChoices types;
  bool is_dry_run = false;
  Actor actor;
  Time now;
  // Called on the job's thread, with a total of zero while the rows are being checked. It may throw to give
  // up.
  std::function<void(std::int64_t done, std::int64_t total)> on_progress = [](auto, auto) {};
};

struct Counts {
  std::int64_t added = 0;
  std::int64_t updated = 0;
  std::int64_t unchanged = 0;
  std::int64_t owned = 0;     // They differ, and are left as their owners have them.
  std::int64_t repeated = 0;  // Rows that say the same as an earlier one.
};
BOOST_DESCRIBE_STRUCT(Counts, (), (added, updated, unchanged, owned, repeated))

struct Outcome {
  Counts counts;
  std::vector<shops::Shop> preview;  // The first rows.
  std::vector<std::string> ignored_headings;
  std::int64_t problem_count = 0;
  std::vector<Problem> problems;  // The first of them.
  std::int64_t warning_count = 0;
  std::vector<Problem> warnings;                      // Likewise.
  std::map<std::string, std::int64_t> unknown_types;  // The first hundred, each with how many rows have it.
};

// Within the caller's transaction. It writes nothing if there is any problem. A shop is known by its name and
// its address, or by its source's id; one that is there already takes the values of the cells that are
// filled.
Result<Outcome> run(sql::Connection& db, const Job& job);

// With its row and column.
std::string describe(const Problem& problem, bool in_english);

}  // namespace linli::import_shops
