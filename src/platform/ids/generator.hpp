#pragma once

#include <cstdint>
#include <string>

#include "platform/redis/client.hpp"

namespace linli::ids {

// Makes ids that are unique across processes: a zero bit, 31 bits of seconds since 2022 and 32 bits of
// sequence. They are reserved from Redis in blocks, and stay unique when Redis is wiped or goes back in time.
class Generator {
 public:
  static constexpr std::int64_t block_size = 16'384;

  // Every id will be above `highest_seen`.
  Generator(redis::Client& redis, std::string_view name, std::int64_t highest_seen);

  // Returns the first of `count` consecutive ids, at most a block of them.
  Task<std::int64_t> take(std::int64_t count);

 private:
  redis::Client& redis_;
  const std::string key_;
  std::int64_t highest_seen_;
  std::int64_t next_ = 0;
  std::int64_t end_ = 0;
  Steady::time_point good_until_;
};

}  // namespace linli::ids
