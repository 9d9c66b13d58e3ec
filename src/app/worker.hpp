#pragma once

#include "app/wiring.hpp"
#include "core/event_loop.hpp"
#include "platform/events/outbox.hpp"

namespace linli::app {

// A thread, with its own connection to Redis.
struct WorkerThread {
  explicit WorkerThread(const Site& site);

  EventLoop loop;
  TaskGroup tasks{loop.executor()};
  redis::Client redis;
};

// Such a thread with its own copy of every service. Use them only through loop.run(), or from tasks on the
// loop.
struct Worker : WorkerThread, Services {
  // Throws SetupError if Redis does not answer, or is another site's.
  // With a broker, its streams and its outbox are relayed there.
  explicit Worker(Site& site, events::Broker* broker = nullptr);
  ~Worker();

  // One of a module's two lists.
  using Jobs = std::vector<RepeatedJob> Module::*;
  // Starts those jobs of every module.
  Task<> start(Jobs jobs);
  // Stops all tasks, and lets those jobs finish. A failure is only logged.
  Task<> shut_down(Jobs jobs);

  // Deletes the rows that have been kept for as long as the settings say. Any number of processes may do it
  // at once.
  Task<> remove_expired_rows();
  Task<> empty_outbox();

  events::Outbox outbox;
};

}  // namespace linli::app
