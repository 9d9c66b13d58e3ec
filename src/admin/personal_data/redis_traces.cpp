#include "admin/personal_data/redis_traces.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"

namespace linli::personal_data {
namespace {

// The id follows each of these.
constexpr std::array prefixes{
    "cached:user:",         "cached:byline:",    "cached:user-details:", "cached:follow-counts:",
    "cached:latest-blogs:", "feed-seen:",        "limit:blogs:",         "limit:comments:",
    "limit:exports:",       "limit:reports:",    "limit:reviews:",       "limit:uploads:",
    "limit:upload-bytes:",  "limit:wrong-codes:"};

// An older month is in Redis only for the half hour after they looked it up.
constexpr int check_in_months = 120;

std::vector<std::string> mirrors_of(UserId user, Day today) {
  std::vector keys{fmt::format("{{following}}:{}", user.value), fmt::format("followers:{{{}}}", user.value),
                   fmt::format("inbox:{{{}}}", user.value), fmt::format("news:{{{}}}", user.value)};
  Day day = today;
  for (int month = 0; month < check_in_months; ++month) {
    keys.push_back(fmt::format("check-in:{{{}}}:{:.7}", user.value, format_day(day)));
    day = first_of_month(day) - std::chrono::days{1};
  }
  return keys;
}

Task<> unlink(redis::Client& redis, std::vector<std::string> keys) {
  co_await redis.pipeline(
      list_of(keys, [](const std::string& key) { return redis::Command("UNLINK", key); }));
}

}  // namespace

Task<> drop_keys_of(Runtime runtime, UserId user) {
  const Day today = runtime.zone.day_of(runtime.clock.now());
  auto keys = list_of(prefixes, [user](const char* prefix) { return prefix + std::to_string(user.value); });
  for (const std::string& mirror : mirrors_of(user, today))
    keys.insert(keys.end(), {mirror + ":state", mirror});
  for (const Day day : {today, today - std::chrono::days{1}}) {
    const std::string tally = fmt::format("views:{{author:{}:{}}}", user.value, format_day(day));
    keys.insert(keys.end(), {tally, tally + ":visitors"});
  }
  return unlink(runtime.redis, std::move(keys));
}

Task<> drop_drums(redis::Client& redis, const std::vector<LotteryId>& lotteries) {
  return unlink(redis, list_of(lotteries, [](LotteryId lottery) {
                  return fmt::format("lottery:{{{}}}", lottery.value);
                }));
}

}  // namespace linli::personal_data
