#pragma once

#include <functional>
#include <span>
#include <string>

#include <set>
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

}  // namespace linli::events
