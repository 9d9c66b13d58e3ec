#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/lists.hpp"
#include "core/task.hpp"
#include "platform/events/topic.hpp"
#include "platform/sql/pool.hpp"

namespace linli::sql {
class Pool;
}

namespace linli::events {

// Hears one topic. Events travel as lines of text. They arrive at least once and in any order, whatever
// carries them.
struct Listener {
  std::string name;
  std::function<Task<>(std::span<const std::string> events)> handle;

  // Optional. Runs, at least once, for an event that has gone to the dead-letter table.
  std::function<Task<>(const std::string& event)> on_parked = nullptr;
};

// A listener that gives a topic's events, a batch at a time, to a member function of a service.
template <class Event, class Service>
Listener listen(Topic<Event> topic, Service& service, Task<> (Service::*handle)(std::vector<Event>)) {
  return {.name = std::string(topic.name), .handle = [&service, handle](std::span<const std::string> events) {
            return (service.*handle)(list_of(events, decode<Event>));
          }};
}

// The same for a plain function, which is given the context first.
template <class Event, class Context>
Listener listen(Topic<Event> topic, const Context& context, Task<> (*handle)(Context, std::vector<Event>)) {
  return {.name = std::string(topic.name), .handle = [&context, handle](std::span<const std::string> events) {
            return handle(context, list_of(events, decode<Event>));
          }};
}

// Hands the events to the listener. An outage is thrown on, for the carrier to try again. On any other
// failure the batch is halved until the events at fault stand alone, and those are parked.
Task<> deliver(sql::Pool& sql, const Listener& listener, std::span<const std::string> events);

// Several listeners can hear one topic, and each then gets its events.
std::set<std::string> names_of(const std::vector<Listener>& listeners);
// To every listener of that topic, even if one of them meets an outage, which is then thrown on.
Task<> deliver_by_name(sql::Pool& sql, const std::vector<Listener>& listeners, std::string name,
                       std::span<const std::string> events);

}  // namespace linli::events
