#include <fmt/core.h>
#include "tools/import_shops/module.hpp"

#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "core/text.hpp"
#include "platform/redis/command.hpp"
#include "platform/sql/pool.hpp"
#include "shops/shops/model.hpp"
#include "tools/import_shops/import.hpp"

namespace linli::import_shops {
namespace {

struct Upload {
  std::optional<bool> dry_run;
  std::optional<json::Text<1, 32>> encoding;
  std::optional<shops::Coordinates> coordinates;
  std::optional<json::Text<1, 32>> type;
  std::optional<json::Text<0, 1500>> map_types;  // Lines of FROM=TO.

  TypeChoices type_choices() const {
    TypeChoices choices{.fallback = json::value_if_given(type)};
    const std::string lines = json::value_if_given(map_types).value_or("");
    for (const std::string_view line : split(lines, "\n")) {
      if (!trim(line).empty()) choices.mappings.emplace_back(line);
    }
    return choices;
  }
};
BOOST_DESCRIBE_STRUCT(Upload, (), (dry_run, encoding, coordinates, type, map_types))

struct UnknownType {
  std::string name;
  std::int64_t rows = 0;
};
BOOST_DESCRIBE_STRUCT(UnknownType, (), (name, rows))

struct Complaint {
  std::int64_t row = 0;
  std::string column;
  std::string message;
};
BOOST_DESCRIBE_STRUCT(Complaint, (), (row, column, message))

struct Summary : Counts {
  std::vector<shops::Shop> preview;
  std::vector<std::string> ignored_columns;
  std::int64_t problem_count = 0;
  std::vector<Complaint> problems;
  std::int64_t warning_count = 0;
  std::vector<Complaint> warnings;
  std::vector<UnknownType> unknown_types;
};
BOOST_DESCRIBE_STRUCT(Summary, (Counts),
                      (preview, ignored_columns, problem_count, problems, warning_count, warnings,
                       unknown_types))

struct Progress {
  std::int64_t done = 0;
  std::int64_t total = 0;
};
BOOST_DESCRIBE_STRUCT(Progress, (), (done, total))

struct SharedProgress {
  std::atomic<std::int64_t> done;
  std::atomic<std::int64_t> total;
};

// Through Redis, since the question may reach another process.
constexpr const char* progress_key = "shop-import";

Task<> publish_progress(Runtime runtime, std::weak_ptr<SharedProgress> source) {
  constexpr Millis pause{250};
  for (co_await sleep_for(pause); !source.expired(); co_await sleep_for(pause)) {
    const Progress now{source.lock()->done, source.lock()->total};
    co_await runtime.redis.send(
        redis::Command("SET", progress_key, join_integers({now.done, now.total}), "PX", 4 * pause));
  }
}

Task<std::optional<Progress>> read_progress(Runtime runtime) {
  const auto numbers =
      split_integers((co_await runtime.redis.call(redis::Command("GET", progress_key))).text);
  co_return numbers.empty() ? std::nullopt : std::optional(Progress{numbers.at(0), numbers.at(1)});
}

Summary summary_of(Outcome outcome, bool in_english) {
  const auto complaint_of = [in_english](const Problem& problem) {
    return Complaint{
        .row = problem.row, .column = problem.column, .message = in_english ? problem.en : problem.zh};
  };
  return {outcome.counts,
          std::move(outcome.preview),
          std::move(outcome.ignored_headings),
          outcome.problem_count,
          list_of(outcome.problems, complaint_of),
          outcome.warning_count,
          list_of(outcome.warnings, complaint_of),
          list_of(outcome.unknown_types,
                  [](const auto& entry) { return UnknownType{entry.first, entry.second}; })};
}

Task<Result<Summary>> take_upload(Runtime runtime, const http::Caller& caller, const Upload& in,
                                  const receipts::Receipt<Summary>& receipt) {
  const auto progress = std::make_shared<SharedProgress>();
  runtime.tasks.spawn(best_effort(publish_progress(runtime, progress)));
  const Job job{.bytes = caller.request.whole_body(),
                .encoding = json::value_if_given(in.encoding).value_or("utf-8"),
                .coordinates = in.coordinates.value_or(shops::Coordinates::gcj02),
                .types = in.type_choices(),
                .is_dry_run = in.dry_run.value_or(false),
                .actor = *caller.user,
                .now = runtime.clock.now(),
                .on_progress = [&](std::int64_t done, std::int64_t total) {
                  progress->done = done;
                  progress->total = total;
                }};
  co_return co_await runtime.sql.transaction([&](sql::Connection& db) -> Result<Summary> {
    auto outcome = run(db, job);
    if (!outcome) return std::unexpected(outcome.error());
    if (job.is_dry_run) return summary_of(std::move(*outcome), caller.request.wants_english);
    if (outcome->problem_count > 0) {
      return refuse("invalid_file", describe(outcome->problems.front(), false),
                    describe(outcome->problems.front(), true));
    }
    return receipt.keep(db, summary_of(std::move(*outcome), caller.request.wants_english));
  });
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime) {
  using http::Caller;

  routes.add(
      {"POST", "/admin/shop-import", Access::admin,
       "Import shops from the CSV file that is the body; a dry run lists its problems", http::Trait::file},
      receipts::once(runtime,
                     [&](const Caller& caller, const Upload& in, const receipts::Receipt<Summary>& receipt) {
                       return take_upload(runtime, caller, in, receipt);
                     }));
  routes.add({"GET", "/admin/shop-import", Access::admin,
              "How far an import has got; the total is 0 while it checks the rows"},
             [&](const Caller&, const http::NoInput&) { return read_progress(runtime); });
}

}  // namespace linli::import_shops
