#pragma once

#include <stdexcept>

namespace linli {

// A dependency is down, slow or full. The same work may succeed later; a write may or may not have happened.
class Unavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Something the operator must put right. The message is one line with the cause and the fix.
class SetupError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace linli
