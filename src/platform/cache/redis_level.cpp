#include "platform/cache/redis_level.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "core/random.hpp"
#include "platform/cache/scripts.hpp"
#include "platform/redis/decode.hpp"

namespace linli::cache {
namespace {

using redis::Command;

constexpr Millis load_lease{2000};
constexpr Millis longest_wait = 2 * load_lease;
constexpr Millis wait_step{5};
constexpr Millis absent_lifetime{30'000};

// An overdue entry that nobody asks for leaves Redis after this.
constexpr Millis overdue_lifetime = std::chrono::hours(24);

// A key's fields, as HMGET is asked for them.
struct Entry {
  std::optional<std::string> value;
  Time fresh_until = Time::max();
};
BOOST_DESCRIBE_STRUCT(Entry, (), (value, fresh_until))

}  // namespace

Task<std::optional<std::string>> RedisLevel::look(const std::string& key, const Load& load) {
  auto entry = redis::decode<Entry>(co_await redis_.call(Command("HMGET", key, "value", "fresh_until")));
  if (entry.value && entry.fresh_until <= clock_.now()) tasks_.spawn(best_effort(refresh(key, load)));
  co_return std::move(entry.value);
}

Task<std::string> RedisLevel::load_once(const std::string& key, const Load& load) {
  const auto deadline = Steady::now() + longest_wait;
  while (Steady::now() < deadline) {
    if (auto value = co_await claim_and_load(key, load)) co_return std::move(*value);
    co_await sleep_for(wait_step);
    if (auto value = co_await look(key, load)) co_return std::move(*value);
  }
  throw Unavailable("another process is slow to load " + key);
}

Task<std::vector<std::string>> RedisLevel::get_all(const std::vector<std::string>& keys, LoadSome load) {
  const auto replies = co_await redis_.pipeline(
      list_of(keys, [](const std::string& key) { return Command("HMGET", key, "value", "fresh_until"); }));
  std::vector<std::string> values(keys.size());
  std::vector<std::size_t> wanted;
  const Time now = clock_.now();
  for (std::size_t place = 0; place < keys.size(); ++place) {
    auto entry = redis::decode<Entry>(replies[place]);
    if (entry.value && entry.fresh_until > now) {
      values[place] = std::move(*entry.value);
    } else {
      wanted.push_back(place);
    }
  }
  if (wanted.empty()) co_return values;

  const std::string token = random_token();
  const auto granted =
      co_await redis_.run_each(scripts::claim, list_of(wanted, [&](std::size_t place) {
                                 return redis::ScriptCall{{keys[place]}, Command(token, load_lease)};
                               }));
  std::vector<std::string> loaded = co_await load(wanted);
  std::vector<redis::ScriptCall> fills;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (granted[i].integer() == 1) fills.push_back(fill_of(keys[wanted[i]], token, loaded[i]));
    values[wanted[i]] = std::move(loaded[i]);
  }
  co_await best_effort(fill(std::move(fills)));
  co_return values;
}

Task<> RedisLevel::drop(std::vector<std::string> keys) {
  return redis_.unlink(std::move(keys));
}

Task<std::optional<std::string>> RedisLevel::claim_and_load(const std::string& key, const Load& load) {
  const std::string token = random_token();
  const redis::Reply granted = co_await redis_.run(scripts::claim, {key}, Command(token, load_lease));
  if (granted.integer() == 0) co_return std::nullopt;

  std::exception_ptr failure;
  try {
    std::string value = co_await load();
    co_await best_effort(fill({fill_of(key, token, value)}));
    co_return value;
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  co_await redis_.run(scripts::yield, {key}, Command(token));
  std::rethrow_exception(failure);
}

Task<> RedisLevel::fill(std::vector<redis::ScriptCall> fills) {
  co_await redis_.run_each(scripts::fill, std::move(fills));
}

redis::ScriptCall RedisLevel::fill_of(const std::string& key, const std::string& token,
                                      const std::string& value) const {
  Millis lifetime = value.empty() ? std::min(absent_lifetime, expiry_.lifetime) : expiry_.lifetime;
  lifetime += Millis{random_below(lifetime.count() / 5 + 1)};
  Millis fresh_for{0};
  if (expiry_.policy == Policy::logical_expiry && !value.empty()) {
    fresh_for = std::exchange(lifetime, lifetime + overdue_lifetime);
  }
  return {{key}, Command(token, value, lifetime, fresh_for)};
}

Task<> RedisLevel::refresh(std::string key, Load load) {
  co_await claim_and_load(key, load);
}

}  // namespace linli::cache
