#include "platform/ids/generator.hpp"

#include <algorithm>
#include <cassert>
#include <ctime>

#include "platform/ids/scripts.hpp"
#include "platform/redis/decode.hpp"

namespace linli::ids {
namespace {

constexpr int sequence_bits = 32;
constexpr std::int64_t sequence_mask = 0xffff'ffff;

// The reply of reserve.lua: the two parts of the block's first id.
struct Block {
  std::int64_t second = 0;
  std::int64_t sequence = 0;
};
BOOST_DESCRIBE_STRUCT(Block, (), (second, sequence))

// An old block is dropped so that ids sort by time, to within this.
constexpr Millis block_lifetime{1000};

// Up to a few milliseconds behind Steady::now(), which would cost as much as all the rest of taking an id.
Steady::time_point roughly_now() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
  return Steady::time_point(std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec});
}

}  // namespace

Generator::Generator(redis::Client& redis, std::string_view name, std::int64_t highest_seen)
    : redis_(redis), key_(std::string("ids:").append(name)), highest_seen_(highest_seen) {}

Task<std::int64_t> Generator::take(std::int64_t count) {
  assert(count > 0 && count <= block_size);
  if (end_ - next_ < count || roughly_now() > good_until_) {
    const auto block = redis::decode<Block>(co_await redis_.run(
        scripts::reserve, {key_},
        redis::Command(block_size, highest_seen_ >> sequence_bits, highest_seen_ & sequence_mask)));
    next_ = block.second << sequence_bits | block.sequence;
    end_ = next_ + block_size;
    highest_seen_ = std::max(highest_seen_, end_ - 1);
    good_until_ = roughly_now() + block_lifetime;
  }
  co_return std::exchange(next_, next_ + count);
}

}  // namespace linli::ids
