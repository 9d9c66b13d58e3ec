#include "discovery/search/hot_terms.hpp"

#include <fmt/format.h>

#include "discovery/search/scripts.hpp"
#include "platform/redis/decode.hpp"
#include "platform/redis/scan.hpp"

namespace linli::search {
namespace {

constexpr std::int64_t days_kept = 3;
constexpr std::int64_t terms_kept = 10'000;
constexpr std::int64_t terms_shown = 32;

std::string key_of(std::string_view what, Day today, std::int64_t age) {
  return fmt::format("{{searches}}:{}:{}", what, format_day(today - std::chrono::days{age}));
}

}  // namespace

void HotTerms::note(std::string_view term, views::Visitor visitor) {
  if (searches_.size() < views::max_gathered) searches_.insert(fmt::format("{}:{}", visitor.value, term));
}

Task<> HotTerms::flush(Time time) {
  if (searches_.empty()) co_return;
  const Day today = runtime_.zone.day_of(time);
  std::vector<std::string> keys;
  for (std::int64_t age = 0; age < days_kept; ++age)
    keys.insert(keys.end(), {key_of("by", today, age), key_of("terms", today, age)});
  keys.push_back(key_of("made", today, 0));
  redis::Command arguments(runtime_.zone.start_of(today + std::chrono::days{days_kept}) - time, terms_kept,
                           limits_.per_day, limits_.per_visitor);
  for (const std::string& search : std::exchange(searches_, {})) arguments.add(search);
  co_await runtime_.redis.run(scripts::count_terms, std::move(keys), std::move(arguments));
}

Task<> HotTerms::forget(UserId user) {
  const Day today = runtime_.zone.day_of(runtime_.clock.now());
  for (std::int64_t age = 0; age < days_kept; ++age) {
    const std::string by = key_of("by", today, age);
    const auto searches = co_await redis::scan(runtime_.redis, "SSCAN", by, fmt::format("{}:*", user.value));
    co_await runtime_.redis.run(
        scripts::forget_searches,
        {by, key_of("terms", today, age), key_of("made", today, age), key_of("sum", today, age)},
        redis::Command(user, searches));
  }
}

Task<Result<std::vector<HotTerm>>> HotTerms::top(std::int64_t days) {
  if (days != 1 && days != days_kept) co_return refuse_field("days", "必须是 1 或 3", "must be 1 or 3");
  const Day today = runtime_.zone.day_of(runtime_.clock.now());
  redis::Reply ranking;
  if (days == 1) {
    ranking = co_await runtime_.redis.call(
        redis::Command("ZRANGE", key_of("terms", today, 0), 0, terms_shown - 1, "WITHSCORES"));
  } else {
    ranking = co_await runtime_.redis.run(scripts::top_terms,
                                          {key_of("sum", today, 0), key_of("terms", today, 0),
                                           key_of("terms", today, 1), key_of("terms", today, 2)},
                                          redis::Command(terms_shown));
  }
  // Scores are negative, so that equal terms come in the order of their text.
  auto terms = redis::decode_pairs<HotTerm>(ranking);
  for (HotTerm& term : terms) term.count = -term.count;
  co_return terms;
}

}  // namespace linli::search
