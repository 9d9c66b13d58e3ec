#pragma once

#include "core/task_group.hpp"
#include "core/zone.hpp"
#include "platform/cache/cache.hpp"
#include "platform/cache/mirror.hpp"
#include "platform/events/broker.hpp"
#include "platform/events/listener.hpp"
#include "platform/http/paging.hpp"
#include "platform/metrics/registry.hpp"
#include "platform/redis/client.hpp"
#include "platform/runtime/reports.hpp"
#include "platform/sql/pool.hpp"

namespace linli::events {
class Broker;
}

namespace linli {

// What a service on one thread works with. `redis` and `tasks` belong to that thread; the rest is shared.
struct Runtime {
  const Clock& clock;
  const Zone& zone;
  sql::Pool& sql;
  Reports& reports;
  cache::Commons& caches;
  redis::Client& redis;
  TaskGroup& tasks;
  std::int64_t max_page_rows;
  // How many events of one partition may wait in Redis to be stored.
  std::int64_t max_backlog = std::numeric_limits<std::int32_t>::max();
  events::Broker* broker = nullptr;

  metrics::Registry& metrics() const { return caches.metrics(); }
  cache::Cache make_cache(cache::Source source) const;
  // Its copies last as long as cache entries.
  cache::Mirror make_mirror(std::string fill) const;

  // Makes one small transaction after another, for as long as the step says that there may be more to do.
  Task<> in_batches(std::function<bool(sql::Connection&, Time now)> step) const;

  Page page(const http::Paging& paging, std::int64_t usual_rows = 10) const {
    return paging.page(usual_rows, max_page_rows);
  }
};

}  // namespace linli
