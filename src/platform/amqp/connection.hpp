#pragma once

#include <memory>
#include <set>
#include <vector>

#include "core/clock.hpp"
#include "core/errors.hpp"
#include "platform/amqp/address.hpp"

struct amqp_connection_state_t_;

namespace linli::amqp {

// The broker is there, and turns this user or virtual host away.
class Refused : public Unavailable {
 public:
  using Unavailable::Unavailable;
};

struct Delivery {
  std::string queue;
  std::uint64_t tag = 0;
  std::string body;
};

// A blocking connection to RabbitMQ, for publishing or for consuming. It declares the queues that it uses, as
// durable quorum queues. Everything throws Unavailable; after that, throw it away.
class Connection {
 public:
  explicit Connection(const Address& address);

  // Returns when the broker has confirmed every message.
  void publish(const std::string& queue, const std::vector<std::string>& bodies);

  // The broker sends at most `prefetch` messages of the queue ahead of their acknowledgement.
  void consume(const std::string& queue, std::uint16_t prefetch);
  // Waits that long for one message, and takes those that came with it.
  std::vector<Delivery> receive(Millis wait);
  void acknowledge_up_to(std::uint64_t tag);

 private:
  void declare(const std::string& queue);
  void check_reply();

  std::unique_ptr<amqp_connection_state_t_, int (*)(amqp_connection_state_t_*)> state_;
  std::set<std::string> declared_;
  std::uint64_t published_ = 0;
};

}  // namespace linli::amqp
