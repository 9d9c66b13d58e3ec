// Takes order ids one at a time for a second, checks that they rise, and prints how many that makes a second.

#include <fmt/core.h>

#include "core/event_loop.hpp"
#include "platform/ids/generator.hpp"

namespace linli {
namespace {

Task<double> ids_a_second(redis::Client& redis) {
  constexpr std::int64_t between_looks_at_the_clock = 10'000;
  ids::Generator generator(redis, "bench", 0);
  const auto began = Steady::now();
  std::int64_t count = 0;
  for (std::int64_t last = 0;
       ++count % between_looks_at_the_clock != 0 || Steady::now() - began < std::chrono::seconds{1};) {
    const std::int64_t id = co_await generator.take(1);
    if (id <= std::exchange(last, id)) throw std::logic_error("an id did not rise");
  }
  co_return static_cast<double>(count) / std::chrono::duration<double>(Steady::now() - began).count();
}

}  // namespace
}  // namespace linli

int main(int argc, char** argv) {
  linli::EventLoop loop;
  linli::redis::Client redis(loop.executor(), linli::redis::Address::parse(argc > 1 ? argv[1] : ""),
                             linli::Millis{5000});
  loop.run(redis.start());
  fmt::print("{:.0f}\n", loop.run(linli::ids_a_second(redis)));
  loop.run(redis.stop());
}
