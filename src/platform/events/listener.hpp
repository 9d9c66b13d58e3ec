#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/task.hpp"

namespace linli::sql {
class Pool;
}

namespace linli::events {

// Events are lines of text. They arrive at least once and in any order, whatever carries them.
struct Topic {
  std::string name;
  std::function<Task<>(std::span<const std::string> events)> handle;

  // Optional. Runs, at least once, for an event that has gone to the dead-letter table.
  std::function<Task<>(const std::string& event)> on_parked = nullptr;
};

// Hands the events to the topic. An outage is thrown on, for the carrier to try again. On any other
// failure the batch is halved until the events at fault stand alone, and those are parked.
Task<> deliver(sql::Pool& sql, const Topic& topic, std::span<const std::string> events);

// Several topics can have one name, and each then gets its events.
std::set<std::string> names_of(const std::vector<Topic>& topics);
// To every topic of that name, even if one of them meets an outage, which is then thrown on.
Task<> deliver_by_name(sql::Pool& sql, const std::vector<Topic>& topics, std::string name,
                       std::span<const std::string> events);

}  // namespace linli::events
