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

TEST_F(Console, UnendedSalesAreFoundAmongAnyNumberOfOthers) {
  const std::int64_t running = new_sale(1);
  for (int i = 0; i < 21; ++i) new_sale(1, shop);
  connect().execute(
      "UPDATE voucher SET status = IF(id % 2, 'withdrawn', status), begin_at = '2020-01-01', end_at = IF(id % 2, end_at, '2020-01-02') WHERE id <> ?",
      running);
  EXPECT_THAT(ids_in(rows("vouchers?unended=true")), testing::ElementsAre(running));
}

}  // namespace
}  // namespace linli::test
