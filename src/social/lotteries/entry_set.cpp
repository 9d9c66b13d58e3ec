#include "social/lotteries/entry_set.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "platform/redis/command.hpp"
#include "social/lotteries/scripts.hpp"
#include "social/lotteries/store.hpp"

namespace linli::lotteries {

std::string EntrySet::key_of(LotteryId lottery) {
  return fmt::format("lottery:{{{}}}", lottery.value);
}

Task<> EntrySet::add(std::vector<UserId> entrants) {
  // SRANDMEMBER slightly favours some places in its hash table. With the lottery's id in each member, who
  // gets those places is itself chance, and new in every lottery.
  const auto members =
      list_of(entrants, [this](UserId user) { return fmt::format("{} {}", lottery_.id.value, user.value); });
  const Millis lifetime =
      std::max(Millis{0}, lottery_.draw_time - runtime_.clock.now()) + std::chrono::hours{1};
  co_await runtime_.redis.pipeline(
      {redis::Command("SADD", key(), members), redis::Command("PEXPIRE", key(), lifetime)});
}

Task<std::vector<UserId>> EntrySet::pick() {
  const redis::Command counts(lottery_.entries, lottery_.prizes);
  redis::Reply winners = co_await runtime_.redis.run(scripts::pick, {key()}, counts);
  if (winners.nil()) {
    co_await refill();
    winners = co_await runtime_.redis.run(scripts::pick, {key()}, counts);
  }
  if (winners.nil()) throw Unavailable("Redis lost a lottery's entries during its draw");
  co_return list_of(winners.items,
                    [](const redis::Reply& member) { return UserId{split_integers(member.text).at(1)}; });
}

Task<> EntrySet::refill() {
  constexpr std::int64_t per_round = 5000;
  co_await discard();
  for (UserId after;;) {
    const auto entrants = co_await runtime_.sql.read(
        [&](sql::Connection& db) { return store::entrants_after(db, lottery_.id, after, per_round); });
    if (entrants.empty()) co_return;
    after = entrants.back();
    co_await add(entrants);
  }
}

Task<> EntrySet::discard() {
  return runtime_.redis.send(redis::Command("UNLINK", key()));
}

}  // namespace linli::lotteries
