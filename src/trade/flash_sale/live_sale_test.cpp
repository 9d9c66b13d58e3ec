#include <gmock/gmock.h>

#include "support/console_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;

TEST_F(Console, ShowsTheBacklogOfARunningSale) {
  const std::int64_t sale = new_sale(5, shop);
  const auto figures = [&] {
    const Json live = client.get(fmt::format("/admin/sales/{}", sale), boss).data();
    return std::vector{live.at("accepted"), live.at("stored"), live.at("left"), live.at("backlog")};
  };
  sql::Connection blocker = connect();
  blocker.execute_plain("LOCK TABLES voucher_order READ");
  for (const Person& buyer : {ann, bob}) client.buy(sale, buyer.token);
  EXPECT_THAT(figures(), ElementsAre(2, 0, 3, 2));
  blocker.execute_plain("UNLOCK TABLES");
  EXPECT_TRUE(eventually([&] { return figures() == std::vector<Json>{2, 2, 3, 0}; }));
}

}  // namespace
}  // namespace linli::test
