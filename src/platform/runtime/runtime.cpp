#include "platform/runtime/runtime.hpp"

namespace linli {

cache::Cache Runtime::make_cache(cache::Source source) const {
  return {redis, tasks, clock, caches, std::move(source)};
}

cache::Mirror Runtime::make_mirror(std::string fill) const {
  return {redis, caches.loads(), std::move(fill), caches.options().expiry.lifetime};
}

Task<> Runtime::in_batches(std::function<bool(sql::Connection&, Time now)> step) const {
  const auto one_batch = [&](sql::Connection& db) { return step(db, clock.now()); };
  while (!tasks.stopping() && co_await sql.transaction(one_batch)) {
  }
}

}  // namespace linli
