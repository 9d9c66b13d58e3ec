#include "platform/cache/redis_level.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "platform/cache/scripts.hpp"

namespace linli::cache {
namespace {

using redis::Command;

constexpr Millis load_lease{2000};
constexpr Millis longest_wait = 2 * load_lease;
constexpr Millis wait_step{5};
constexpr Millis absent_lifetime{30'000};

// An overdue entry that nobody asks for leaves Redis after this.
constexpr Millis overdue_lifetime = std::chrono::hours(24);

}  // namespace

Task<std::optional<std::string>> RedisLevel::look(const std::string& key, const Load& load) {
  redis::Reply entry = co_await redis_.call(Command("HMGET", key, "value", "fresh_until"));
  if (entry[0].nil()) co_return std::nullopt;
  if (!entry[1].nil() && entry[1].integer() <= epoch_ms(clock_.now())) {
    tasks_.spawn(best_effort(refresh(key, load)));
  }
  co_return std::move(entry.items[0].text);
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

Task<> RedisLevel::drop(const std::string& key) {
  co_await redis_.call(Command("DEL", key));
}

Task<std::optional<std::string>> RedisLevel::claim_and_load(const std::string& key, const Load& load) {
  const std::string token = random_token();
  const redis::Reply granted = co_await redis_.run(scripts::claim, {key}, Command(token, load_lease));
  if (granted.integer() == 0) co_return std::nullopt;

  std::exception_ptr failure;
  try {
    std::string value = co_await load();
    co_await best_effort(fill(key, token, value));
    co_return value;
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  co_await redis_.run(scripts::yield, {key}, Command(token));
  std::rethrow_exception(failure);
}

Task<> RedisLevel::fill(const std::string& key, const std::string& token, const std::string& value) {
  Millis lifetime = value.empty() ? std::min(absent_lifetime, expiry_.lifetime) : expiry_.lifetime;
  lifetime += Millis{random_below(lifetime.count() / 5 + 1)};
  Millis fresh_for{0};
  if (expiry_.policy == Policy::logical_expiry && !value.empty()) {
    fresh_for = std::exchange(lifetime, lifetime + overdue_lifetime);
  }
  co_await redis_.run(scripts::fill, {key}, Command(token, value, lifetime, fresh_for));
}

Task<> RedisLevel::refresh(std::string key, Load load) {
  co_await claim_and_load(key, load);
}

}  // namespace linli::cache
