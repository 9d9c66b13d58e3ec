#include "people/accounts/logins.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "people/accounts/keys.hpp"
#include "people/accounts/scripts.hpp"
#include "people/accounts/store.hpp"
#include "platform/redis/decode.hpp"
#include "platform/sql/pool.hpp"

namespace linli::accounts {
namespace {

using redis::Command;

// Renewing on every request would make each read a write, which Redis must sync to disk.
constexpr std::int64_t renewals_per_lifetime = 1000;
constexpr std::int64_t max_logins_per_user = 1000;
constexpr Millis code_stays_fresh = std::chrono::minutes{5};

// A login's fields in Redis.
struct StoredLogin {
  std::optional<UserId> user;
  Time renewed;
};
BOOST_DESCRIBE_STRUCT(StoredLogin, (), (user, renewed))

}  // namespace

Logins::Logins(Runtime runtime, Millis lifetime, crypto::JwtKeys keys)
    : runtime_(runtime),
      lifetime_(lifetime),
      tokens_(std::move(keys), lifetime),
      recent_(runtime.redis, std::min<Millis>(lifetime / renewals_per_lifetime, std::chrono::minutes{1})) {}

Task<std::string> Logins::start(UserId user) {
  Tokens::Issued issued = tokens_.issue(user, runtime_.clock.now());
  co_await adopt(issued.login, user);
  co_return std::move(issued.token);
}

Task<std::vector<std::string>> Logins::start_all(std::vector<UserId> users) {
  std::vector<std::string> tokens;
  std::vector<Command> commands;
  for (const UserId user : users) {
    Tokens::Issued issued = tokens_.issue(user, runtime_.clock.now());
    add_start(commands, issued.login, user);
    tokens.push_back(std::move(issued.token));
  }
  co_await runtime_.redis.pipeline(std::move(commands));
  co_return tokens;
}

Task<> Logins::adopt(std::string login, UserId user) {
  std::vector<Command> commands;
  add_start(commands, login, user);
  commands.emplace_back("ZREMRANGEBYSCORE", keys::logins_of(user), 0, runtime_.clock.now() - 2 * lifetime_);
  commands.emplace_back("ZRANGE", keys::logins_of(user), 0, -1 - max_logins_per_user);
  const auto replies = co_await runtime_.redis.pipeline(std::move(commands));
  co_await end_each(user, list_of(replies.back().items, &redis::Reply::text));
}

// The list comes first, so that no live login is ever missing from it.
void Logins::add_start(std::vector<Command>& commands, const std::string& login, UserId user) const {
  const Time now = runtime_.clock.now();
  commands.emplace_back("ZADD", keys::logins_of(user), now, login);
  commands.emplace_back("PEXPIRE", keys::logins_of(user), 2 * lifetime_);
  commands.emplace_back("HSET", keys::login(login), "user", user, "renewed", now);
  commands.emplace_back("PEXPIRE", keys::login(login), lifetime_);
}

Task<std::optional<UserId>> Logins::identify(std::string_view token) {
  const Time now = runtime_.clock.now();
  auto login = tokens_.login_in(token, now);
  if (!login) co_return std::nullopt;
  if (const auto known = recent_.find(*login)) {
    if (co_await recent_.is_current(recent_.generation())) co_return known;
  }

  const std::uint64_t generation = recent_.generation();
  const auto stored = redis::decode<StoredLogin>(
      co_await runtime_.redis.call(Command("HMGET", keys::login(*login), "user", "renewed")));
  if (!stored.user) co_return std::nullopt;

  const UserId user = *stored.user;
  recent_.keep(*login, user, generation);
  if (now - stored.renewed > lifetime_ / renewals_per_lifetime) {
    runtime_.tasks.spawn(best_effort(renew(std::move(*login), user)));
  }
  co_return user;
}

Task<> Logins::renew(std::string login, UserId user) {
  const Time now = runtime_.clock.now();
  co_await runtime_.redis.pipeline({Command("ZADD", keys::logins_of(user), "XX", now, login),
                                    Command("PEXPIRE", keys::logins_of(user), 2 * lifetime_)});
  co_await runtime_.redis.run(scripts::renew_login, {keys::login(login)}, Command(now, lifetime_));
}

std::string Logins::login_in(std::string_view token) const {
  return tokens_.login_in(token, Time{}).value_or("");
}

Task<> Logins::note_code_used(std::string_view token) {
  return runtime_.redis.send(
      Command("SET", keys::code_used_by(login_in(token)), runtime_.clock.now(), "PX", code_stays_fresh));
}

Task<bool> Logins::has_just_used_code(std::string_view token) {
  const redis::Reply used = co_await runtime_.redis.call(Command("GET", keys::code_used_by(login_in(token))));
  co_return !used.nil() && runtime_.clock.now() - redis::decode<Time>(used) < code_stays_fresh;
}

Task<> Logins::end(UserId user, std::string_view token) {
  return end_each(user, {login_in(token)});
}

Task<> Logins::end_all(UserId user, std::string_view except) {
  const redis::Reply listed = co_await runtime_.redis.call(Command("ZRANGE", keys::logins_of(user), 0, -1));
  auto logins = list_of(listed.items, &redis::Reply::text);
  std::erase(logins, login_in(except));
  co_await end_each(user, std::move(logins));
}

Task<> Logins::end_each(UserId user, std::vector<std::string> logins) {
  if (logins.empty()) co_return;
  auto commands =
      list_of(logins, [](const std::string& login) { return Command("DEL", keys::login(login)); });
  // With them, in case this process dies; and again after them, since a cluster keeps no order between
  // shards.
  commands.push_back(RecentLogins::new_stamp());
  co_await runtime_.redis.pipeline(std::move(commands));
  co_await runtime_.redis.send(RecentLogins::new_stamp());
  // Only now, or a failure could leave a live login that is on no list.
  co_await runtime_.redis.call(Command("ZREM", keys::logins_of(user), logins));
}

Task<> Logins::sweep_if_needed() {
  co_await sweep_.run_if_needed([this] { return end_all_locked_out(); });
}

Task<> Logins::end_all_locked_out() {
  for (const UserId user : co_await runtime_.sql.read(store::all_locked_out)) co_await end_all(user);
}

Task<> Logins::on_locked_out(std::vector<UserId> users) {
  for (const UserId user : users) {
    if (co_await runtime_.sql.read([user](sql::Connection& db) { return store::is_locked_out(db, user); }))
      co_await end_all(user);
  }
}

}  // namespace linli::accounts
