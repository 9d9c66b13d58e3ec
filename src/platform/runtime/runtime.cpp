#include "platform/runtime/runtime.hpp"

namespace linli {

cache::Cache Runtime::make_cache(cache::Source source) const {
  return {redis, tasks, clock, caches, std::move(source)};
}

cache::Mirror Runtime::make_mirror(std::string fill) const {
  return {redis, caches.loads(), std::move(fill), caches.options().expiry.lifetime};
}

}  // namespace linli
