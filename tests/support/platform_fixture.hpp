#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/site.hpp"
#include "core/event_loop.hpp"
#include "platform/runtime/runtime.hpp"
#include "rig/wait.hpp"
#include "support/servers.hpp"

namespace linli::test {

using namespace std::chrono_literals;

// A thread with its own Redis connection, as each worker of a process has.
struct Thread {
  explicit Thread(app::Site& site);
  ~Thread();

  template <class T>
  T run(Task<T> task) {
    return loop.run(std::move(task));
  }

  // For what must happen on the thread but is no coroutine.
  void on_thread(std::function<void()> action);

  template <class... Parts>
  redis::Reply command(const Parts&... parts) {
    return call(redis::Command(parts...));
  }
  // One that is about the whole server goes to every master, and their replies are joined.
  redis::Reply call(redis::Command command);

  EventLoop loop;
  TaskGroup tasks{loop.executor()};
  redis::Client redis;
  Runtime runtime;
};

// A new database and an empty Redis, with nothing running on them.
class PlatformTest : public testing::Test {
 protected:
  explicit PlatformTest(const app::Settings& settings = fresh_settings());

  // On a connection of its own, which no outage has broken.
  sql::Connection connect() const;
  std::int64_t count(const std::string& rows) const;
  // Starts a race: runs `racers`, and keeps a table from them until that many statements wait.
  void race_for(const std::string& table, std::int64_t waiting, std::function<void()> racers) const;

  app::Site site;
  Thread thread{site};
};

}  // namespace linli::test
