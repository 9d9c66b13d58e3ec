#pragma once

#include <string_view>
#include <vector>

#include "platform/events/backlog.hpp"
#include "platform/events/topic.hpp"

namespace linli::sql {
class Connection;
}

namespace linli::events {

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

// Carries published events to their topics. Any number of processes can run one.
class Outbox {
 public:
  Outbox(sql::Pool& sql, std::vector<Topic> topics);

  // Delivers one batch. Returns whether there was any.
  Task<bool> deliver_some();

 private:
  sql::Pool& sql_;
  std::vector<Topic> topics_;
};

}  // namespace linli::events
