#include "platform/runtime/runtime.hpp"

namespace linli {

cache::Cache Runtime::make_cache(cache::Source source) const {
  return {redis, tasks, clock, caches, std::move(source)};
}

}  // namespace linli
