#pragma once

#include "app/site.hpp"
#include "core/event_loop.hpp"
#include "features/accounts/service.hpp"
#include "features/flash_sale/service.hpp"
#include "platform/events/outbox.hpp"
#include "workflows/my_orders/my_orders.hpp"

namespace linli::app {

// One thread, with its own Redis connection and its own copy of every service. This is the one place where
// services are built. Use them only through loop.run(), or from tasks on the loop.
struct Worker {
  // Throws SetupError if Redis does not answer.
  explicit Worker(Site& site);
  ~Worker();

  EventLoop loop;
  TaskGroup tasks{loop.executor()};
  redis::Client redis;
  const Runtime runtime;
  ids::Generator order_ids;

  accounts::Service accounts;
  shops::Service shops{runtime};
  vouchers::Service vouchers{runtime};
  flash_sale::Service sales{runtime, shops, vouchers, order_ids};
  my_orders::Service my_orders;

  events::Outbox outbox;

  Task<> empty_outbox();
};

}  // namespace linli::app
