#include <gmock/gmock.h>

#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Banners : public TradeTest {
 protected:
  Reply schedule(std::string_view voucher_ids, Millis begin, Millis end) const {
    return client.post("/admin/banners", boss,
                       fmt::format(R"({{"title":"年货节","voucherIds":[{}]{}{}}})", voucher_ids,
                                   time_member("beginTime", begin), time_member("endTime", end)));
  }
  std::vector<std::int64_t> showing() const { return ids_in(client.get("/banner/list").data()); }

  const std::array<std::int64_t, 3> deals{new_voucher(), new_voucher(), new_voucher()};
};

TEST_F(Banners, ShowOnlyInTheirTimeWithTheirDealsInOrder) {
  EXPECT_THAT(showing(), IsEmpty());
  const std::int64_t id = schedule("3,1,2", 1h, 2h).number();
  EXPECT_THAT(showing(), IsEmpty());
  EXPECT_EQ(client.get("/banner/1", ann.token).code(), "not_found");
  EXPECT_EQ(client.get("/banner/1", boss).code(), "ok");

  pass(61min);
  EXPECT_THAT(showing(), ElementsAre(id));
  client.put("/voucher/1/listed", owner.token, R"({"listed":false})");
  EXPECT_THAT(ids_in(client.get("/banner/1").data().at("vouchers")), ElementsAre(3, 2));
  EXPECT_THAT(ids_in(client.get("/admin/banners", boss).data().at("rows").at(0).at("vouchers")),
              ElementsAre(3, 1, 2));
  set_status(shop, "suspended");
  EXPECT_THAT(ids_in(client.get("/banner/1").data().at("vouchers")), IsEmpty());
  EXPECT_THAT(showing(), IsEmpty());
  set_status(shop, "open");
  EXPECT_THAT(showing(), ElementsAre(id));

  pass(1h);
  EXPECT_THAT(showing(), IsEmpty());
  EXPECT_EQ(client.get("/banner/1").code(), "banner_ended");
}

TEST_F(Banners, AnEditChangesWhatItNamesAndActsAtOnce) {
  schedule("1", -1h, 1h).number();
  EXPECT_THAT(showing(), ElementsAre(1));
  client.put("/admin/banners/1", boss, R"({"subTitle":"五折起"})");
  client.put("/admin/banners/1", boss, R"({"voucherIds":[2]})");
  EXPECT_EQ(client.get("/banner/list").data().at(0).at("subTitle"), "五折起");
  EXPECT_EQ(client.put("/admin/banners/1", boss, R"({"image":"javascript:1"})").code(), "invalid_field");
  client.put("/admin/banners/1", boss, R"({"subTitle":""})");
  EXPECT_FALSE(client.get("/banner/1").data().as_object().contains("subTitle"));
  EXPECT_EQ(client.remove("/admin/banners/1", boss).code(), "ok");
  EXPECT_THAT(showing(), IsEmpty());
  EXPECT_EQ(client.get("/banner/1").code(), "not_found");
}

TEST_F(Banners, RefuseBadListsAndTimesByTheirField) {
  for (const char* ids : {"", "1,1", "1,99"})
    EXPECT_EQ(parse_json(schedule(ids, 1h, 2h).body).at("field"), "voucherIds") << ids;
  EXPECT_EQ(parse_json(schedule("1", 2h, 1h).body).at("field"), "endTime");
  EXPECT_EQ(count("banner"), 0);
}

}  // namespace
}  // namespace linli::test
