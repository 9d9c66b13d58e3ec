#pragma once

#include <string>
#include <vector>

#include "platform/events/listener.hpp"
#include "platform/redis/client.hpp"

namespace linli::events {

class Broker;
class Queue;

// Carries a topic's events from Redis Streams, through the broker if there is one. An entry has one field,
// whose lines are the events. Any number of processes can run one; an entry that stays unacknowledged is
// taken over.
class StreamConsumer {
 public:
  StreamConsumer(redis::Client& redis, sql::Pool& sql, Listener listener, std::vector<std::string> streams,
                 Broker* broker = nullptr);

  // Delivers and acknowledges one batch, or sends it to the broker. Returns how many events it had.
  Task<std::size_t> deliver_some();

 private:
  // For each stream, an array of entries.
  Task<std::vector<redis::Reply>> read();
  Task<std::vector<redis::Reply>> read_new();
  Task<std::vector<redis::Reply>> take_over(Millis idle);
  Task<> create_groups();

  redis::Client& redis_;
  sql::Pool& sql_;
  const Listener listener_;
  const std::vector<std::string> streams_;
  Queue* queue_;
  bool interrupted_ = true;
  Steady::time_point next_takeover_;
};

// The end of entries that have been handled.
Task<> remove_from_stream(redis::Client& redis, std::string stream, const std::vector<std::string>& ids);

// The stream of each partition.
std::vector<std::string> streams_of(std::int64_t partitions, std::string (*key_of)(std::int64_t partition));

}  // namespace linli::events
