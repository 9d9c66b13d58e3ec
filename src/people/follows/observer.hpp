#pragma once

#include "core/ids.hpp"
#include "core/task.hpp"

namespace linli::follows {

// For what is built from whom a person follows, and must show a change on their very next request. The event
// `follow_changed` says the same later, in case this call is lost.
class Observer {
 public:
  virtual ~Observer() = default;

  virtual Task<> on_following_changed(UserId follower) = 0;
};

}  // namespace linli::follows
