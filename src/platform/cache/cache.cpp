#include "platform/cache/cache.hpp"

#include <fmt/core.h>

#include "platform/sql/pool.hpp"

namespace linli::cache {
namespace {

constexpr Millis local_trust{700};

}  // namespace

Cache::Cache(redis::Client& redis, TaskGroup& tasks, const Clock& clock, Commons& commons, Source source)
    : commons_(commons),
      source_(std::move(source)),
      name_hash_(std::hash<std::string>()(source_.name)),
      local_(commons.options().local_bytes),
      shared_(redis, tasks, clock, commons.options().expiry) {
  if (source_.filtered) filter_.emplace(redis, tasks, clock, commons, source_.name);
}

Task<Text> Cache::get(std::int64_t id) {
  const std::uint64_t generation = generation_of(id);
  const LocalLevel::Entry* entry = local_.find(id);
  if (entry != nullptr && entry->generation == generation && Steady::now() < entry->trusted_until) {
    co_return entry->text;
  }
  co_return co_await join_or_fetch(id, generation);
}

Task<> Cache::invalidate(std::int64_t id) {
  std::exception_ptr failure;
  try {
    if (filter_) co_await filter_->drop_stamp();
    co_await shared_.drop(key_of(id));
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  // Last, or another thread could take the old value from Redis under the new generation.
  ++generation_of(id);
  if (failure) std::rethrow_exception(failure);
}

Task<Text> Cache::join_or_fetch(std::int64_t id, std::uint64_t generation) {
  std::shared_ptr<Flight> flight = flights_[id];
  if (flight && flight->generation == generation && Steady::now() < flight->trusted_until) {
    co_await flight->result.wait();
    co_return flight->result.get();
  }
  flight = flights_[id] = std::make_shared<Flight>(generation, Steady::now() + local_trust);
  co_await flight->result.produce(fetch(id, *flight));
  if (const auto latest = flights_.find(id); latest != flights_.end() && latest->second == flight) {
    flights_.erase(latest);
  }
  co_return flight->result.get();
}

Task<Text> Cache::fetch(std::int64_t id, const Flight& flight) {
  std::string value;
  try {
    value = co_await read_through(id);
  } catch (const Unavailable&) {
    const LocalLevel::Entry* old = local_.find(id);
    if (old == nullptr) throw;
    value = *old->text;
  }
  // Absence is not kept here, so a row that another process has just made shows at once.
  if (value.empty()) {
    local_.erase(id);
    co_return nullptr;
  }
  Text text = std::make_shared<const std::string>(std::move(value));
  local_.put(id, {text, flight.generation, flight.trusted_until});
  co_return text;
}

Task<std::string> Cache::read_through(std::int64_t id) {
  const std::string key = key_of(id);
  const RedisLevel::Load load_row = [this, id] { return load(id); };
  try {
    if (auto value = co_await shared_.look(key, load_row)) co_return std::move(*value);
    if (filter_ && !co_await filter_->may_exist(id)) co_return std::string();
    co_return co_await shared_.load_once(key, load_row);
  } catch (const sql::Failure&) {
    throw;
  } catch (const Unavailable&) {  // NOLINT(bugprone-empty-catch): a handler cannot co_await.
  }
  co_return co_await load(id);
}

Task<std::string> Cache::load(std::int64_t id) {
  return commons_.loads().read([this, id](sql::Connection& db) { return source_.load(db, id).value_or(""); });
}

std::atomic<std::uint64_t>& Cache::generation_of(std::int64_t id) const {
  return commons_.generation(name_hash_ + static_cast<std::size_t>(id));
}

std::string Cache::key_of(std::int64_t id) const {
  return fmt::format("cache:{}:{}", source_.name, id);
}

}  // namespace linli::cache
