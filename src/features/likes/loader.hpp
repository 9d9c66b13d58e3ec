#pragma once

#include "core/ids.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::likes {

// Copies blogs' likers from MySQL to Redis under a new epoch, all blogs in the same round trips. It skips
// those that are loaded, or that another is loading.
Task<> load(Runtime runtime, std::vector<BlogId> blogs);

}  // namespace linli::likes
