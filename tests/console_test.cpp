#include <gmock/gmock.h>

#include "people/accounts/store.hpp"
#include "support/console_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Console, FiltersItsTables) {
  const std::int64_t first = new_sale(5, shop);
  const std::int64_t second = new_sale(5);
  const std::string order = client.buy(first, ann.token).text();
  client.buy(second, bob.token);
  ASSERT_TRUE(eventually([&] { return count("voucher_order") == 2; }));
  wait_for_events();

  EXPECT_THAT(ids_in(rows("shops?name=面馆&typeId=1")), ElementsAre(2, 1));
  EXPECT_THAT(ids_in(rows("shops?name=面馆&typeId=2")), IsEmpty());
  EXPECT_THAT(ids_in(rows("shops?name=%25")), IsEmpty());
  EXPECT_EQ(client.get("/admin/shops?size=1&current=2", boss).data().at("total"), 2);
  EXPECT_THAT(ids_in(rows("vouchers?shopId=1&kind=flash")), ElementsAre(first));
  EXPECT_EQ(rows("vouchers").at(0).at("stock"), 4);
  EXPECT_EQ(rows(fmt::format("orders?userId={}&status=reserved", ann.id)), rows("orders?id=" + order));
  EXPECT_EQ(rows("orders?id=" + order).at(0).at("shopName"), "街角面馆");
  EXPECT_THAT(ids_in(rows("users?q=%2B8613800000002")), ElementsAre(bob.id));
  EXPECT_THAT(ids_in(rows(fmt::format("users?q={}", cat.id))), ElementsAre(cat.id));
}

}  // namespace
}  // namespace linli::test
