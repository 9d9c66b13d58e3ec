#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>

#include "core/work_pool.hpp"
#include "platform/amqp/connection.hpp"

namespace linli::events {

// A row of the outbox, or an entry of a stream.
struct Entry {
  std::string source;  // Without spaces.
  std::string id;
  std::string events;  // One on each line.
};

// What came out of a queue.
struct Arrivals {
  std::vector<std::string> events;
  std::map<std::string, std::vector<std::string>> ids_by_source;
};

// One topic's queue in RabbitMQ. Use it from one thread. It has connections and threads of its own, because
// the broker answers a call about a broken queue late, or by closing the whole connection.
class Queue {
 public:
  using Handler = std::function<Task<>(const Arrivals&)>;

  Queue(amqp::Address address, std::string name) : address_(std::move(address)), name_(std::move(name)) {}

  // Returns when the broker has confirmed them.
  Task<> send(std::span<const Entry> entries);
  // Whether it holds more than its consumers have room for.
  Task<bool> is_backed_up();

  // Waits a moment for messages, hands some over, and only then acknowledges them. If the handler throws,
  // a later call hands them over again. One call at a time.
  Task<> deliver_some(const Handler& handle);

 private:
  struct Link {
    std::optional<amqp::Connection> connection;
    WorkPool thread{"calls to RabbitMQ", 1, 16};
  };
  using Call = std::function<void(amqp::Connection&)>;

  Task<> as_publisher(Call call);
  Task<> as_consumer(Call call);
  void check_subscription(amqp::Connection& connection);
  Task<> receive();
  Task<bool> replace_with_copies(const std::vector<amqp::Delivery>& deliveries);
  Task<> acknowledge(const std::vector<amqp::Delivery>& deliveries);

  const amqp::Address address_;
  const std::string name_;
  // Two, since a broker that is short of memory stops reading from connections that publish.
  Link publisher_;
  Link consumer_;
  std::deque<amqp::Delivery> in_hand_;
  Steady::time_point last_heard_;
};

}  // namespace linli::events
