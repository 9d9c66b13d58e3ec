#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "platform/events/backlog.hpp"
#include "platform/events/listener.hpp"

namespace linli {
class TaskGroup;
}

namespace linli::sql {
class Connection;
}

namespace linli::events {

class Broker;

// For events that are already text. Modules use the typed functions below.
void publish_text(sql::Connection& db, std::string_view topic, std::string_view event,
                  std::chrono::seconds delay = {});
void publish_texts(sql::Connection& db, std::string_view topic, const std::vector<std::string>& events);

// Adds an event to the caller's transaction, so that it exists exactly if the change does.
template <class Event>
void publish(sql::Connection& db, Topic<Event> topic, const std::type_identity_t<Event>& event,
             std::chrono::seconds delay = {}) {
  publish_text(db, topic.name, encode(event), delay);
}

template <class Event>
void publish_all(sql::Connection& db, Topic<Event> topic, const std::vector<Event>& events) {
  publish_texts(db, topic.name, list_of(events, encode<Event>));
}

// Its time is when the oldest event fell due.
Backlog backlog_in_outbox(sql::Connection& db);

// The oldest events of a topic that have not been handled; at most a thousand.
std::vector<std::string> undelivered_texts(sql::Connection& db, std::string_view topic);

template <class Event>
std::vector<Event> undelivered(sql::Connection& db, Topic<Event> topic) {
  return list_of(undelivered_texts(db, topic.name), decode<Event>);
}

// For the broker: what the outbox calls itself in an Entry, and the end of entries that have been handled.
inline constexpr std::string_view outbox_source = "outbox";
Task<> remove_from_outbox(sql::Pool& sql, const std::vector<std::string>& entry_ids);

// Carries published events to their listeners, through the broker if there is one. Any number of processes
// can run one. Each topic has batches of its own, so one that fails holds up no other.
class Outbox {
 public:
  Outbox(sql::Pool& sql, std::vector<Listener> listeners, Broker* broker = nullptr);

  // Delivers a batch of each topic in turn, and returns whether there was any. It throws a topic's outage
  // only when no other topic got further.
  Task<bool> deliver_some();

  // Delivers the topics side by side, until the tasks stop.
  void keep_delivering(TaskGroup& tasks);

 private:
  struct Lane {
    bool is_busy = false;
    Millis backoff{0};
  };

  Task<std::vector<std::string>> due_topics();
  Task<> start_lanes(TaskGroup& tasks);
  Task<> run_lane(TaskGroup& tasks, std::string topic);
  Task<bool> deliver_batch(const std::string& topic);

  sql::Pool& sql_;
  std::vector<Listener> listeners_;
  Broker* broker_;
  std::map<std::string, Lane> lanes_;
};

}  // namespace linli::events
