#include <gmock/gmock.h>

#include "discovery/shares/model.hpp"
#include "support/open_writes.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

const OpenWrites shares_writes{"PUT /share/arrival"};

class Shares : public TradeTest {
 protected:
  Call arrival(const Person& sharer, const Person& visitor, const std::string& device) const {
    return {.method = "PUT",
            .target = "/share/arrival",
            .token = visitor.token,
            .body = fmt::format(R"({{"via":"{}","kind":"voucher","subjectId":{}}})",
                                client.get("/share/code", sharer.token).text(), deal),
            .headers = "X-Device-Id: " + device + "\r\n"};
  }
  void arrive(const Person& sharer, const Person& visitor, const std::string& device = "phone") {
    pass(1s);
    EXPECT_EQ(client.call(arrival(sharer, visitor, device)).code(), "ok");
  }

  // For each row: the sharer's id, visitors, orders and amount.
  std::vector<std::vector<std::int64_t>> report(const std::string& table, const std::string& token) const {
    const auto day = [&](Millis later) { return format_day(site.zone.day_of(site.clock.now() + later)); };
    const Json rows =
        client.get(fmt::format("/admin/shares/{}?from={}&to={}", table, day(-30 * 24h), day(24h)), token)
            .data()
            .at("rows");
    return list_of(rows.as_array(), [](const Json& row) {
      return std::vector{row.at("sharerId").as_int64(), row.at("visitors").as_int64(),
                         row.at("orders").as_int64(), row.at("amount").as_int64()};
    });
  }

  std::int64_t sharer_behind(const std::string& order_id) {
    const Json story = client.get("/admin/orders/" + order_id, admin()).data();
    return story.as_object().contains("sharedBy") ? story.at("sharedBy").at("sharerId").as_int64() : 0;
  }

  using Rows = std::vector<std::vector<std::int64_t>>;
  const std::int64_t deal = new_voucher();
};

TEST_F(Shares, AnOrderRemembersTheLastLinkOfTheWeekBefore) {
  const std::string before = paid_order(cat, deal);
  arrive(ann, cat);
  const std::string flash = client.buy(new_sale(1, shop), cat.token).text();
  ASSERT_TRUE(becomes(flash, "unpaid"));
  arrive(bob, cat);
  arrive(cat, cat);
  const std::string plain = paid_order(cat, deal);
  pass(7 * 24h);
  const std::string late = paid_order(person(log_in("13800000003")), deal);
  EXPECT_EQ(
      (std::vector{sharer_behind(before), sharer_behind(flash), sharer_behind(plain), sharer_behind(late)}),
      (std::vector<std::int64_t>{0, ann.id, bob.id, 0}));
}

TEST_F(Shares, TheConsoleCountsEachVisitorOnceAndOnlyLiveOrders) {
  for (const char* device : {"one", "one", "two"}) arrive(ann, {}, device);
  client.at_once(std::vector(5, arrival(ann, cat, "one")));
  arrive(bob, {}, "three");
  paid_order(cat, deal);
  ask(cat, order(cat, deal).text(), "cancel");
  const std::int64_t elsewhere =
      client
          .post("/voucher", rival.token,
                fmt::format(R"({{"shopId":{},"title":"券","payValue":5,"actualValue":9}})", other_shop))
          .number();
  paid_order(cat, elsewhere);

  EXPECT_EQ(report("links", boss), (Rows{{ann.id, 2, 2, 805}, {bob.id, 1, 0, 0}}));
  EXPECT_EQ(report("people", owner.token), (Rows{{ann.id, 2, 1, 800}, {bob.id, 1, 0, 0}}));
  EXPECT_EQ(report("links", rival.token), Rows());
}

TEST_F(Shares, ABadLinkIsNotCountedAndOneDeviceCanAddOnlySoMany) {
  EXPECT_EQ(
      client.put("/share/arrival", "", R"({"via":"0123456789abcdef","kind":"shop","subjectId":1})").code(),
      "ok");
  EXPECT_EQ(count("share_arrival"), 0);
  const std::array calls{arrival(ann, cat, "phone"), arrival(bob, cat, "phone")};
  for (int i = 0; i < 110; ++i) client.call(calls.at(i % 2));
  EXPECT_EQ(count("share_arrival"), 100);
}

TEST(ShareCodes, NameTheirSharerOnlyOnTheirOwnSiteAndNeverChange) {
  for (const std::int64_t id : {std::int64_t{1}, std::int64_t{10'000'001}, std::int64_t{1} << 50}) {
    const std::string code = shares::code_of({id}, "key");
    EXPECT_EQ(shares::sharer_with(code, "key"), UserId{id});
    EXPECT_EQ(shares::sharer_with(code, "other"), std::nullopt);
    EXPECT_EQ(shares::sharer_with(code + "0", "key"), std::nullopt);
  }
  EXPECT_EQ(shares::code_of({1}, "key"), "87680a5abd6520cf");
}

}  // namespace
}  // namespace linli::test
