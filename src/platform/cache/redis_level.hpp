#pragma once

#include <functional>
#include <optional>
#include <string>

#include "platform/cache/policy.hpp"
#include "platform/redis/client.hpp"

namespace linli::cache {

// The level of a cache that all processes share. The empty string marks a row that does not exist.
class RedisLevel {
 public:
  using Load = std::function<Task<std::string>()>;
  using LoadSome = std::function<Task<std::vector<std::string>>(const std::vector<std::size_t>& places)>;

  RedisLevel(redis::Client& redis, TaskGroup& tasks, const Clock& clock, Expiry expiry)
      : redis_(redis), tasks_(tasks), clock_(clock), expiry_(expiry) {}

  // Nothing on a miss. An overdue value is returned, and refreshed by `load` in the background.
  Task<std::optional<std::string>> look(const std::string& key, const Load& load);

  // After a miss: loads the value, or waits for whoever is loading it.
  Task<std::string> load_once(const std::string& key, const Load& load);

  // Loads whatever is missing or overdue in one go. It waits for nobody, as that could take a turn per key.
  Task<std::vector<std::string>> get_all(const std::vector<std::string>& keys, LoadSome load);

  // Also keeps any load that is under way from being stored.
  Task<> drop(std::vector<std::string> keys);

 private:
  // Nothing if it is not this caller's turn.
  Task<std::optional<std::string>> claim_and_load(const std::string& key, const Load& load);
  Task<> fill(std::vector<redis::ScriptCall> fills);
  redis::ScriptCall fill_of(const std::string& key, const std::string& token, const std::string& value) const;
  Task<> refresh(std::string key, Load load);

  redis::Client& redis_;
  TaskGroup& tasks_;
  const Clock& clock_;
  const Expiry expiry_;
};

}  // namespace linli::cache
