#include "platform/events/backlog.hpp"

#include "core/text.hpp"

namespace linli::events {

Task<Backlog> backlog_in(redis::Client& redis, std::vector<std::string> streams) {
  std::vector<redis::Command> commands;
  for (const std::string& stream : streams) {
    commands.emplace_back("XLEN", stream);
    commands.emplace_back("XRANGE", stream, "-", "+", "COUNT", 1);
  }
  Backlog backlog;
  for (const redis::Reply& reply : co_await redis.pipeline(std::move(commands))) {
    backlog.count += reply.number;
    // An entry's id begins with its time.
    for (const redis::Reply& first : reply.items)
      backlog.add_one_from(Time{Millis{parse_integer(split(first[0].text, "-").front()).value()}});
  }
  co_return backlog;
}

}  // namespace linli::events
