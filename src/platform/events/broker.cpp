#include "platform/events/broker.hpp"

#include <fmt/format.h>

#include <map>

#include "core/log.hpp"
#include "core/text.hpp"

namespace linli::events {
namespace {

// Together they bound what one process holds of a topic.
constexpr std::size_t events_per_message = 250;
constexpr std::uint16_t prefetched_messages = 32;
constexpr Millis arrival_wait{100};
// A subscription that a broker has dropped, as when its queue was deleted, is merely silent.
constexpr Millis longest_silence{20'000};

// Drops the connection if the work fails.
template <class Work>
auto using_connection(std::optional<amqp::Connection>& connection, Work work) {
  try {
    return work();
  } catch (const Unavailable&) {
    connection.reset();
    throw;
  }
}

}  // namespace

Broker::Broker(amqp::Address address, std::string queue_prefix, sql::Pool& sql)
    : address_(std::move(address)), queue_prefix_(std::move(queue_prefix)), sql_(sql) {
  try {
    publisher_.emplace(address_);
  } catch (const amqp::Refused& refusal) {
    throw SetupError(
        fmt::format("{}; check the user, password and virtual host given to --amqp", refusal.what()));
  } catch (const Unavailable& outage) {
    log::error(
        "cannot reach {}:{} ({}), so orders and events will wait; check the broker, and the URL given to --amqp",
        address_.host, address_.port, outage.what());
  }
}

Topic Broker::relay(std::string name) {
  return {name, [this, name](auto events) { return publish(name, events); }};
}

Task<> Broker::publish(std::string topic, std::span<const std::string> events) {
  std::vector<std::string> bodies;
  for (std::size_t first = 0; first < events.size(); first += events_per_message) {
    bodies.push_back(fmt::to_string(
        fmt::join(events.subspan(first, std::min(events_per_message, events.size() - first)), "\n")));
  }
  const auto send = [&] {
    if (!publisher_) publisher_.emplace(address_);
    publisher_->publish(queue_prefix_ + topic, bodies);
  };
  co_await publishing_.run([&] {
    // An idle connection sends no heartbeats, so the broker may have closed it.
    const bool may_be_stale = publisher_.has_value();
    try {
      using_connection(publisher_, send);
    } catch (const Unavailable&) {
      if (!may_be_stale) throw;
      using_connection(publisher_, send);
    }
  });
}

Task<> Broker::deliver_some(const std::vector<Topic>& topics) {
  const auto receive = [&] {
    if (!consumer_ || Steady::now() > last_heard_ + longest_silence) {
      last_heard_ = Steady::now();
      consumer_.emplace(address_);
      for (const std::string& name : names_of(topics))
        consumer_->consume(queue_prefix_ + name, prefetched_messages);
    }
    return consumer_->receive(arrival_wait);
  };
  // What an outage interrupted is still ours, and is tried again.
  if (unhandled_.empty())
    unhandled_ = co_await consuming_.run([&] { return using_connection(consumer_, receive); });
  if (unhandled_.empty()) co_return;
  last_heard_ = Steady::now();

  std::map<std::string, std::vector<std::string>> by_queue;
  for (const amqp::Delivery& delivery : unhandled_) {
    for (const std::string_view event : split(delivery.body, "\n"))
      by_queue[delivery.queue].emplace_back(event);
  }
  for (const Topic& topic : topics) co_await deliver(sql_, topic, by_queue[queue_prefix_ + topic.name]);
  const std::uint64_t last = std::exchange(unhandled_, {}).back().tag;
  co_await consuming_.run([&] { using_connection(consumer_, [&] { consumer_->acknowledge_up_to(last); }); });
}

}  // namespace linli::events
