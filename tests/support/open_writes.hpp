#pragma once

#include <initializer_list>
#include <set>
#include <string>

namespace linli::test {

// A module's test makes one of these to name its writes that touch only what is the caller's, or that anyone
// may add to. tests/access_test.cpp aims every other write, and so every new one, at what belongs to someone
// else, and expects a refusal.
class OpenWrites {
 public:
  OpenWrites(std::initializer_list<std::string> routes) { named().insert(routes); }

  static const std::set<std::string>& all() { return named(); }

 private:
  static std::set<std::string>& named() {
    static std::set<std::string> routes;
    return routes;
  }
};

}  // namespace linli::test
