#include "platform/events/queue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/lists.hpp"
#include "core/text.hpp"

namespace linli::events {
namespace {

// Together they bound what one process holds of a topic.
constexpr std::int64_t events_per_message = 250;
constexpr std::uint16_t prefetched_messages = 32;
// Few enough to be handled before the broker misses our heartbeats.
constexpr std::size_t events_per_handover = 1000;
constexpr Millis arrival_wait{250};
constexpr Millis longest_silence{5000};

// A message's receipt has a line for each of its entries: the source, a space, and the id.
std::vector<amqp::Message> pack(std::span<const Entry> entries) {
  std::vector<amqp::Message> messages;
  std::int64_t room = 0;
  for (const Entry& entry : entries) {
    const std::string receipt = fmt::format("{} {}", entry.source, entry.id);
    if (room <= 0) {
      messages.push_back({.body = entry.events, .receipt = receipt});
      room = events_per_message;
    } else {
      messages.back().body += '\n' + entry.events;
      messages.back().receipt += '\n' + receipt;
    }
    room -= 1 + std::ranges::count(entry.events, '\n');
  }
  return messages;
}

void unpack(const amqp::Message& message, Arrivals& arrivals) {
  for (const std::string_view event : split(message.body, "\n")) arrivals.events.emplace_back(event);
  for (const std::string_view line : split(message.receipt, "\n")) {
    const std::size_t space = line.find(' ');
    if (space == std::string_view::npos) continue;
    arrivals.ids_by_source[std::string(line.substr(0, space))].emplace_back(line.substr(space + 1));
  }
}

}  // namespace

Task<> Queue::send(std::span<const Entry> entries) {
  if (entries.empty()) co_return;
  const auto messages = pack(entries);
  co_await as_publisher([&](amqp::Connection& connection) { connection.publish(name_, messages); });
}

Task<bool> Queue::is_backed_up() {
  amqp::QueueState state;
  co_await as_publisher([&](amqp::Connection& connection) { state = connection.declare(name_); });
  co_return state.waiting > 0;
}

Task<> Queue::deliver_some(const Handler& handle) {
  co_await receive();
  Arrivals arrivals;
  std::vector<amqp::Delivery> handed_over;
  while (handed_over.size() < in_hand_.size() && arrivals.events.size() < events_per_handover) {
    // To the back, so that messages which keep failing take turns with the rest.
    handed_over.push_back(in_hand_.front());
    std::ranges::rotate(in_hand_, in_hand_.begin() + 1);
    unpack(handed_over.back().message, arrivals);
  }
  if (handed_over.empty()) co_return;
  co_await handle(arrivals);
  in_hand_.resize(in_hand_.size() - handed_over.size());
  co_await acknowledge(handed_over);
}

// Also with messages in hand, since the library sends its heartbeats from here.
Task<> Queue::receive() {
  const Millis wait = in_hand_.empty() ? arrival_wait : Millis{1};
  std::vector<amqp::Delivery> deliveries;
  co_await as_consumer([&](amqp::Connection& connection) {
    check_subscription(connection);
    deliveries = connection.receive(wait);
  });
  if (!deliveries.empty()) last_heard_ = Steady::now();

  std::vector<amqp::Delivery> repeated;
  for (amqp::Delivery& delivery : deliveries) {
    if (delivery.is_repeated) {
      repeated.push_back(std::move(delivery));
    } else {
      in_hand_.push_back(std::move(delivery));
    }
  }
  if (repeated.empty() || co_await replace_with_copies(repeated)) co_return;
  std::ranges::move(repeated, std::back_inserter(in_hand_));
}

// A subscription that the broker has dropped, as when its queue was deleted, is merely silent.
void Queue::check_subscription(amqp::Connection& connection) {
  if (Steady::now() < last_heard_ + longest_silence) return;
  if (connection.declare(name_).consumers == 0) throw Unavailable("RabbitMQ: the subscription has ended");
  last_heard_ = Steady::now();
}

// RabbitMQ 4 drops a message after 20 deliveries, and each lost connection makes one. That would be the end
// of one whose source no longer has it, as after a wipe of Redis. A copy starts at none, whatever arguments
// and policies the queue has.
Task<bool> Queue::replace_with_copies(const std::vector<amqp::Delivery>& deliveries) {
  const auto copies = list_of(deliveries, &amqp::Delivery::message);
  try {
    co_await as_publisher([&](amqp::Connection& connection) { connection.publish(name_, copies); });
  } catch (const Unavailable&) {
    co_return false;  // A broker that is full takes no more until its messages are handled.
  }
  co_await acknowledge(deliveries);
  co_return true;
}

Task<> Queue::acknowledge(const std::vector<amqp::Delivery>& deliveries) {
  return as_consumer([tags = list_of(deliveries, &amqp::Delivery::tag)](amqp::Connection& connection) {
    for (const std::uint64_t tag : tags) connection.acknowledge(tag);
  });
}

Task<> Queue::as_publisher(Call call) {
  co_await publisher_.thread.run([&] {
    for (;;) {
      // An idle connection sends no heartbeats, so the broker may have closed it.
      const bool may_be_stale = publisher_.connection.has_value();
      try {
        if (!publisher_.connection) publisher_.connection.emplace(address_);
        return call(*publisher_.connection);
      } catch (const Unavailable&) {
        publisher_.connection.reset();
        if (!may_be_stale) throw;
      }
    }
  });
}

Task<> Queue::as_consumer(Call call) {
  try {
    co_await consumer_.thread.run([&] {
      if (!consumer_.connection) {
        consumer_.connection.emplace(address_).consume(name_, prefetched_messages);
        last_heard_ = Steady::now();
      }
      call(*consumer_.connection);
    });
  } catch (const Unavailable&) {
    consumer_.connection.reset();
    in_hand_.clear();  // The broker takes them back.
    throw;
  }
}

}  // namespace linli::events
