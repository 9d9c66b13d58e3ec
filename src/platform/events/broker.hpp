#pragma once

#include <optional>

#include "core/work_pool.hpp"
#include "platform/amqp/connection.hpp"
#include "platform/events/topic.hpp"

namespace linli::events {

// Carries events through RabbitMQ, with a queue for each topic. Use it from one thread.
class Broker {
 public:
  // Throws SetupError if the broker turns the login away. One that is out of reach only gets a line in the
  // log.
  Broker(amqp::Address address, std::string queue_prefix, sql::Pool& sql);

  // For a stream or the outbox to deliver to, in place of the topic of that name. Its events count as handled
  // once the broker has confirmed them.
  Topic relay(std::string name);

  // Hands what has arrived to the topics, which must be the same each time, and only then acknowledges it.
  Task<> deliver_some(const std::vector<Topic>& topics);

 private:
  Task<> publish(std::string topic, std::span<const std::string> events);

  const amqp::Address address_;
  const std::string queue_prefix_;
  sql::Pool& sql_;
  // Two connections, since a broker that is short of memory stops reading from those that publish.
  std::optional<amqp::Connection> publisher_;
  std::optional<amqp::Connection> consumer_;
  std::vector<amqp::Delivery> unhandled_;
  Steady::time_point last_heard_;
  WorkPool publishing_{"RabbitMQ publishing", 1, 16};
  WorkPool consuming_{"RabbitMQ consuming", 1, 16};
};

}  // namespace linli::events
