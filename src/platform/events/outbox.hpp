#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "platform/events/backlog.hpp"
#include "platform/events/topic.hpp"

namespace linli {
class TaskGroup;
}

namespace linli::sql {
class Connection;
}

namespace linli::events {

class Broker;

// Adds an event to the caller's transaction, so that it exists exactly if the change does.
void publish(sql::Connection& db, std::string_view topic, std::string_view event);
// One event for each id.
void publish_all(sql::Connection& db, std::string_view topic, const std::vector<std::int64_t>& ids);
void publish_later(sql::Connection& db, std::string_view topic, std::string_view event,
                   std::chrono::seconds delay);

// Its time is when the oldest event fell due.
Backlog backlog_in_outbox(sql::Connection& db);

// The oldest events of a topic that have not been handled; at most a thousand.
std::vector<std::string> undelivered(sql::Connection& db, std::string_view topic);

// For the broker: what the outbox calls itself in an Entry, and the end of entries that have been handled.
inline constexpr std::string_view outbox_source = "outbox";
Task<> remove_from_outbox(sql::Pool& sql, const std::vector<std::string>& entry_ids);

// Carries published events to their topics, through the broker if there is one. Any number of processes can
// run one. Each topic has batches of its own, so one that fails holds up no other.
class Outbox {
 public:
  Outbox(sql::Pool& sql, std::vector<Topic> topics, Broker* broker = nullptr);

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
  std::vector<Topic> topics_;
  Broker* broker_;
  std::map<std::string, Lane> lanes_;
};

}  // namespace linli::events
