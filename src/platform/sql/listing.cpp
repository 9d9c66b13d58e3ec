#include "platform/sql/listing.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <deque>

namespace linli::sql {
namespace {

constexpr std::int64_t max_total = 10'000;
// So that a first page takes one statement for each run.
constexpr std::int64_t min_batch = 20;

}  // namespace

std::int64_t Total::rows_to_seek(Page page, std::int64_t ahead) {
  return std::max(page.end(), std::min(page.skip + ahead, max_total)) + 1;
}

Total Total::of(std::int64_t found, std::int64_t sought) {
  return {.total = std::min(found, sought - 1), .has_more = found >= sought};
}

Total count_ahead(Connection& db, std::string_view rows, const std::vector<Value>& parameters, Page page) {
  const std::int64_t sought = Total::rows_to_seek(page);
  // Two statements, since a COUNT with a limit needs a temporary table, which costs more than both.
  if (db.query_one<bool>(fmt::format("SELECT 1 FROM {} LIMIT 1 OFFSET ?", rows), parameters, sought - 1))
    return Total::of(sought, sought);
  return Total::of(*db.query_one<std::int64_t>(fmt::format("SELECT COUNT(*) FROM {}", rows), parameters),
                   sought);
}

struct Listing::Run {
  Conditions conditions;
  std::deque<Place> ahead;  // Read, and not yet taken.
  std::int64_t last_batch = 0;
  bool has_ended = false;
};

void Listing::Conditions::add(std::string_view condition, const std::vector<Value>& values) {
  text.append(" AND (").append(condition).append(")");
  parameters.insert(parameters.end(), values.begin(), values.end());
}

void Listing::choose(const std::string& column, std::vector<Value> choices) {
  if (std::ranges::count(index_.leading, column) == 0) {
    filter_.add(column + in(choices), choices);
    return;
  }
  any_run_.add(column + in(choices), choices);
  for (const Conditions& whole : std::exchange(runs_, {})) {
    for (const Value& choice : choices) runs_.emplace_back(whole).add(column + " = ?", {choice});
  }
}

std::string Listing::rows_where(const Conditions& conditions) const {
  // Left to itself, MySQL may walk the primary key in the hope of meeting enough rows soon.
  return fmt::format("{} FORCE INDEX ({}) WHERE TRUE{}{}", index_.table, index_.name, conditions.text,
                     filter_.text);
}

void Listing::read_on(Connection& db, Run& run, std::int64_t count, const std::optional<Place>& after) const {
  Conditions rest = run.conditions;
  if (after && index_.time) {
    const Value time = to_value(after->time);
    rest.add(fmt::format("{0} < ? OR ({0} = ? AND id < ?)", *index_.time), {time, time, after->id});
  } else if (after) {
    rest.add("id < ?", {after->id});
  }
  const std::string select =
      fmt::format("SELECT {}, id FROM {} ORDER BY {}id DESC LIMIT ?", index_.time.value_or("NULL"),
                  rows_where(rest), index_.time ? *index_.time + " DESC, " : "");
  const auto places = db.query<Place>(select, rest.parameters, filter_.parameters, count);
  run.ahead.assign(places.begin(), places.end());
  run.last_batch = count;
  run.has_ended = std::ssize(places) < count;
}

std::vector<Place> Listing::merge(Connection& db, std::int64_t count,
                                  const std::optional<Place>& after) const {
  std::vector<Run> heap;
  for (const Conditions& conditions : runs_) {
    Run run{.conditions = conditions};
    read_on(db, run, std::max(min_batch, count / std::ssize(runs_)), after);
    if (!run.ahead.empty()) heap.push_back(std::move(run));
  }
  const auto newest = [](const Run& run) { return run.ahead.front(); };
  std::ranges::make_heap(heap, {}, newest);

  std::vector<Place> found;
  while (!heap.empty() && std::ssize(found) < count) {
    std::ranges::pop_heap(heap, {}, newest);
    Run& run = heap.back();
    found.push_back(run.ahead.front());
    run.ahead.pop_front();
    const std::int64_t missing = count - std::ssize(found);
    if (run.ahead.empty() && !run.has_ended && missing > 0)
      read_on(db, run, std::min(2 * run.last_batch, missing), found.back());
    if (run.ahead.empty()) {
      heap.pop_back();
    } else {
      std::ranges::push_heap(heap, {}, newest);
    }
  }
  return found;
}

std::vector<Place> Listing::next(Connection& db, std::int64_t count,
                                 const std::optional<Place>& after) const {
  if (runs_.size() <= 1) return merge(db, count, after);
  // Without a snapshot, a row that moves to another run meanwhile would be met twice, or never.
  db.execute_plain("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
  db.execute_plain("START TRANSACTION READ ONLY");
  try {
    auto found = merge(db, count, after);
    db.execute_plain("COMMIT");
    return found;
  } catch (const Failure&) {
    throw;  // The connection is thrown away.
  } catch (...) {
    db.execute_plain("ROLLBACK");
    throw;
  }
}

Total Listing::total(Connection& db, Page page) const {
  std::vector<Value> parameters;
  append_parameters(parameters, any_run_.parameters);
  append_parameters(parameters, filter_.parameters);
  return count_ahead(db, rows_where(any_run_), parameters, page);
}

}  // namespace linli::sql
