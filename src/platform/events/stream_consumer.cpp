#include "platform/events/stream_consumer.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "platform/events/broker.hpp"
#include "platform/events/scripts.hpp"

namespace linli::events {
namespace {

using redis::Command;
using redis::Reply;

// All processes read under one name. Entries are taken over by their idle time, not by their holder,
// so separate names would only leave a record behind for each process that ever ran.
constexpr std::string_view group = "linli";
constexpr std::string_view consumer = "linli";

constexpr std::int64_t entries_per_stream = 256;
constexpr Millis abandoned_after{2000};
constexpr Millis takeover_pause{1000};

bool any_entries(const std::vector<Reply>& streams) {
  return std::ranges::any_of(streams, [](const Reply& entries) { return !entries.items.empty(); });
}

}  // namespace

StreamConsumer::StreamConsumer(redis::Client& redis, sql::Pool& sql, Listener listener,
                               std::vector<std::string> streams, Broker* broker)
    : redis_(redis),
      sql_(sql),
      listener_(std::move(listener)),
      streams_(std::move(streams)),
      queue_(broker != nullptr ? &broker->queue_of(listener_.name) : nullptr) {}

Task<std::size_t> StreamConsumer::deliver_some() {
  const std::vector<Reply> batch = co_await read();
  std::vector<Entry> entries;
  Arrivals arrivals;
  for (std::size_t stream = 0; stream < batch.size(); ++stream) {
    for (const Reply& entry : batch[stream].items) {
      if (entry.nil()) continue;  // Redis 6.2's word for an entry that was deleted by hand.
      const std::string& id = entry[0].text;
      const std::string& lines = entry[1][1].text;
      if (queue_ != nullptr) entries.push_back({.source = streams_[stream], .id = id, .events = lines});
      arrivals.ids_by_source[streams_[stream]].push_back(id);
      for (const std::string_view event : split(lines, "\n")) arrivals.events.emplace_back(event);
    }
  }

  if (queue_ != nullptr) {
    co_await queue_->send(entries);
  } else {
    co_await deliver(sql_, listener_, arrivals.events);
    for (const auto& [stream, ids] : arrivals.ids_by_source) co_await remove_from_stream(redis_, stream, ids);
  }
  interrupted_ = false;
  co_return arrivals.events.size();
}

Task<std::vector<Reply>> StreamConsumer::read() {
  // At the start and after a failure, what is unacknowledged is likely to be our own.
  const bool resuming = std::exchange(interrupted_, true);
  try {
    if (resuming || Steady::now() >= next_takeover_) {
      auto entries = co_await take_over(resuming ? Millis{0} : abandoned_after);
      if (any_entries(entries)) co_return entries;
      next_takeover_ = Steady::now() + takeover_pause;
    }
    co_return co_await read_new();
  } catch (const redis::CommandError& error) {
    if (!error.is("NOGROUP")) throw;
  }
  co_await create_groups();
  co_return co_await read_new();
}

Task<std::vector<Reply>> StreamConsumer::read_new() {
  std::vector<Command> commands;
  commands.reserve(streams_.size());
  for (const std::string& stream : streams_) {
    commands.emplace_back("XREADGROUP", "GROUP", group, consumer, "COUNT", entries_per_stream, "STREAMS",
                          stream, ">");
  }
  auto replies = co_await redis_.pipeline(std::move(commands));
  for (Reply& reply : replies) {
    if (!reply.nil()) reply = Reply(std::move(reply.items.at(0).items.at(1)));
  }
  co_return replies;
}

Task<std::vector<Reply>> StreamConsumer::take_over(Millis idle) {
  // While messages wait in the broker, an unacknowledged entry is likely to be among them.
  if (queue_ != nullptr && co_await queue_->is_backed_up()) co_return std::vector<Reply>();
  std::vector<Command> commands;
  commands.reserve(streams_.size());
  for (const std::string& stream : streams_) {
    commands.emplace_back("XAUTOCLAIM", stream, group, consumer, idle, "0", "COUNT", entries_per_stream);
  }
  auto replies = co_await redis_.pipeline(std::move(commands));
  for (Reply& reply : replies) reply = Reply(std::move(reply.items.at(1)));
  co_return replies;
}

Task<> StreamConsumer::create_groups() {
  for (const std::string& stream : streams_) {
    try {
      co_await redis_.call(Command("XGROUP", "CREATE", stream, group, "0", "MKSTREAM"));
    } catch (const redis::CommandError& error) {
      if (!error.is("BUSYGROUP")) throw;
    }
  }
}

Task<> remove_from_stream(redis::Client& redis, std::string stream, const std::vector<std::string>& ids) {
  co_await redis.run(scripts::acknowledge, {std::move(stream)}, Command(group, ids));
}

std::vector<std::string> streams_of(std::int64_t partitions, std::string (*key_of)(std::int64_t partition)) {
  std::vector<std::string> streams;
  streams.reserve(partitions);
  for (std::int64_t partition = 0; partition < partitions; ++partition) streams.push_back(key_of(partition));
  return streams;
}

}  // namespace linli::events
