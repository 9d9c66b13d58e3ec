#pragma once

#include "support/social_fixture.hpp"

namespace linli::test {

// A site with an admin, who reads its tables.
class Console : public SocialTest {
 protected:
  Json rows(const std::string& target) { return client.get("/admin/" + target, boss).data().at("rows"); }

  const std::string boss = admin();
};

}  // namespace linli::test
