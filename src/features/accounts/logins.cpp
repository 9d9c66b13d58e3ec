#include "features/accounts/logins.hpp"

#include "core/lists.hpp"
#include "core/random.hpp"
#include "features/accounts/keys.hpp"
#include "features/accounts/model.hpp"
#include "features/accounts/scripts.hpp"

namespace linli::accounts {
namespace {

using redis::Command;

// Renewing on every request would make each read a write, which Redis must sync to disk.
constexpr std::int64_t renewals_per_lifetime = 1000;
constexpr std::int64_t max_logins_per_user = 1000;

}  // namespace

Task<std::string> Logins::start(UserId user) {
  std::string token = random_token();
  co_await adopt(token, user);
  co_return token;
}

Task<std::vector<std::string>> Logins::start_all(std::vector<UserId> users) {
  std::vector<std::string> tokens;
  std::vector<Command> commands;
  for (const UserId user : users) add_start(commands, tokens.emplace_back(random_token()), user);
  co_await runtime_.redis.pipeline(std::move(commands));
  co_return tokens;
}

Task<> Logins::adopt(std::string token, UserId user) {
  std::vector<Command> commands;
  add_start(commands, token, user);
  commands.emplace_back("ZREMRANGEBYSCORE", keys::logins_of(user), 0, runtime_.clock.now() - 2 * lifetime_);
  commands.emplace_back("ZRANGE", keys::logins_of(user), 0, -1 - max_logins_per_user);
  const auto replies = co_await runtime_.redis.pipeline(std::move(commands));
  co_await end_each(user, list_of(replies.back().items, &redis::Reply::text));
}

// The list comes first, so that no live token is ever missing from it.
void Logins::add_start(std::vector<Command>& commands, const std::string& token, UserId user) const {
  const Time now = runtime_.clock.now();
  commands.emplace_back("ZADD", keys::logins_of(user), now, token);
  commands.emplace_back("PEXPIRE", keys::logins_of(user), 2 * lifetime_);
  commands.emplace_back("HSET", keys::login(token), "user", user, "renewed", now);
  commands.emplace_back("PEXPIRE", keys::login(token), lifetime_);
}

Task<std::optional<UserId>> Logins::identify(std::string_view token) {
  if (!looks_like_token(token)) co_return std::nullopt;
  const redis::Reply login =
      co_await runtime_.redis.call(Command("HMGET", keys::login(token), "user", "renewed"));
  if (login[0].nil()) co_return std::nullopt;

  const UserId user{login[0].integer()};
  if (runtime_.clock.now() - Time{Millis{login[1].integer()}} > lifetime_ / renewals_per_lifetime) {
    runtime_.tasks.spawn(best_effort(renew(std::string(token), user)));
  }
  co_return user;
}

Task<> Logins::renew(std::string token, UserId user) {
  const Time now = runtime_.clock.now();
  co_await runtime_.redis.pipeline({Command("ZADD", keys::logins_of(user), "XX", now, token),
                                    Command("PEXPIRE", keys::logins_of(user), 2 * lifetime_)});
  co_await runtime_.redis.run(scripts::renew_login, {keys::login(token)}, Command(now, lifetime_));
}

Task<> Logins::end(UserId user, std::string_view token) {
  return end_each(user, {std::string(token)});
}

Task<> Logins::end_all(UserId user, std::string_view except) {
  const redis::Reply listed = co_await runtime_.redis.call(Command("ZRANGE", keys::logins_of(user), 0, -1));
  auto tokens = list_of(listed.items, &redis::Reply::text);
  std::erase(tokens, except);
  co_await end_each(user, std::move(tokens));
}

Task<> Logins::end_each(UserId user, std::vector<std::string> tokens) {
  if (tokens.empty()) co_return;
  co_await runtime_.redis.pipeline(
      list_of(tokens, [](const std::string& token) { return Command("DEL", keys::login(token)); }));
  // Only now, or a failure could leave a live token that is on no list.
  co_await runtime_.redis.call(Command("ZREM", keys::logins_of(user), tokens));
}

}  // namespace linli::accounts
