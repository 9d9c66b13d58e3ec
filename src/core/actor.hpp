#pragma once

#include <optional>

#include "core/ids.hpp"

namespace linli {

// Who does something. The system, which is the operator's commands and the background work, may do anything.
// So it has to be named: a login that is merely absent does not convert to it.
class Actor {
 public:
  Actor(UserId person) : person_(person) {}
  static Actor system() { return {}; }

  // Nothing for the system.
  std::optional<UserId> person() const { return person_; }

 private:
  Actor() = default;

  std::optional<UserId> person_;
};

}  // namespace linli
