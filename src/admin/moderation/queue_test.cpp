#include <gmock/gmock.h>

#include "support/console_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;

TEST_F(Console, TheQueueDropsCasesWhoseContentIsGone) {
  const std::vector blogs{post(ann), post(ann), post(ann)};
  for (const std::int64_t blog : blogs)
    client.post("/report", bob.token, fmt::format(R"({{"kind":"blog","id":{},"reason":"广告"}})", blog));
  for (const std::int64_t blog : {blogs[0], blogs[1]})
    client.remove(fmt::format("/blog/{}", blog), ann.token);
  EXPECT_THAT(ids_in(rows("reports?size=1")), ElementsAre(blogs[2]));
  EXPECT_EQ(count("moderation_case"), 1);
}

}  // namespace
}  // namespace linli::test
