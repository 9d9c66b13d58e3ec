#pragma once

#include "core/task_group.hpp"
#include "core/zone.hpp"
#include "platform/cache/cache.hpp"
#include "platform/redis/client.hpp"
#include "platform/sql/pool.hpp"

namespace linli {

// What a service on one thread works with. `redis` and `tasks` belong to that thread; the rest is shared.
struct Runtime {
  const Clock& clock;
  const Zone& zone;
  sql::Pool& sql;
  cache::Commons& caches;
  redis::Client& redis;
  TaskGroup& tasks;

  cache::Cache make_cache(cache::Source source) const;
};

}  // namespace linli
