#include "support/wechat_fixture.hpp"
#include "trade/orders/expiry_notices.hpp"

namespace linli::test {
namespace {

class WechatMessages : public WechatTest {
 protected:
  WechatMessages() {
    bind_anew("Ann", "13800000001");
    bind_anew("Bob", "13800000002");
    client.put("/wechat/messages", ann.token, R"({"saleMessages":true,"expiryMessages":true})");
    for (const char* openid : {"Ann", "Bob"}) {
      for (const char* form : {"SALE", "EXPIRY"}) wechat.agree(openid, form);
    }
  }

  void tell_buyers() {
    worker.loop.run(orders::expiry_notices::send_due(worker.runtime));
    wait_for_events();
  }

  [[nodiscard]] bool all_are_dealt_with(std::int64_t queued) const {
    return eventually([&] { return count("wechat_message WHERE try_at IS NULL") == queued; });
  }

  int expiry_notices_of(const Person& buyer) const {
    return static_cast<int>(std::ranges::count(told(buyer), "order_expiring"));
  }
};

TEST_F(WechatMessages, ASaleThatOpensReachesThoseWhoAgreedOnce) {
  const std::int64_t sale =
      client
          .post(
              "/voucher/seckill", owner.token,
              R"({"shopId":1,"title":"一二三四五六七八九十一二三四五六七八九十一","payValue":1,"actualValue":2,"stock":1)" +
                  time_member("beginTime", 1h) + time_member("endTime", 2h) + "}")
          .number();
  for (const Person& keen : {ann, bob, cat})
    client.put(fmt::format("/voucher/{}/reminder", sale), keen.token, "");
  const std::string paused = fmt::format("/voucher/{}/paused", sale);
  client.put(paused, owner.token, R"({"paused":true})");
  pass(56min);
  sql::Connection db = connect();
  EXPECT_FALSE(subscriptions::reminders::send_some(db, site.clock.now()))
      << "it waits while the sale is paused";
  client.put(paused, owner.token, R"({"paused":false})");
  ASSERT_TRUE(all_are_dealt_with(1));
  ASSERT_EQ(wechat.delivered().size(), 1);
  const Json message = wechat.delivered().front();
  EXPECT_EQ(message.at("touser"), "Ann");
  EXPECT_EQ(message.at("page").as_string(), fmt::format("https://linli.example/app/deals/{}", sale));
  EXPECT_EQ(message.at("data").at("thing1").at("value"), "一二三四五六七八九十一二三四五六七八九…");

  EXPECT_EQ(parse_json(client.get("/user/export", ann.token).body).at("wechat_messages").at(0).at("occasion"),
            "sale");

  const Time opening = connect().query_one<Time>("SELECT about_at FROM wechat_message").value();
  worker.loop.run(worker.wechat_messages.on_reminded({{{ann.id}, {sale}, opening}}));
  EXPECT_EQ(count("wechat_message WHERE try_at IS NOT NULL"), 0) << "its event came twice";
}

TEST_F(WechatMessages, AnOrderThatEndsSoonIsInTheInboxOfAllAndAgainAfterAnExtension) {
  const std::int64_t voucher = new_voucher(R"(,"validDays":10)");
  const std::string anns = paid_order(ann, voucher);
  for (int i = 0; i < 3; ++i) paid_order(cat, voucher);
  redeem(cashier, code_of(bob, paid_order(bob, voucher)));
  pass(6 * 24h);
  tell_buyers();
  EXPECT_EQ(count("expiry_notice"), 0);

  pass(25h);
  for (int i = 0; i < 2; ++i) tell_buyers();
  const std::string admin_token = admin();
  for (Person* one : {&ann, &bob, &cat}) one->token = worker.loop.run(worker.logins.start({one->id}));
  EXPECT_EQ((std::vector{expiry_notices_of(ann), expiry_notices_of(bob), expiry_notices_of(cat)}),
            (std::vector{1, 0, 1}));
  ASSERT_TRUE(all_are_dealt_with(1));
  EXPECT_EQ(wechat.delivered().at(0).at("page").as_string(), "https://linli.example/app/orders/" + anns);

  EXPECT_EQ(client
                .post("/admin/orders/" + anns + "/extend", admin_token,
                      R"({"reason":"住院")" + time_member("useUntil", 4 * 24h) + "}")
                .code(),
            "ok");
  pass(25h);
  tell_buyers();
  EXPECT_EQ(expiry_notices_of(ann), 2);
  ASSERT_TRUE(all_are_dealt_with(2));
  EXPECT_EQ(wechat.delivered().size(), 1) << "her one agreement is used up";
}

TEST_F(WechatMessages, WaitOutAnOutageAndALostTokenButNotTheirOwnUse) {
  const std::int64_t voucher = new_voucher(R"(,"validDays":1)");
  const std::string used = paid_order(ann, new_voucher(R"(,"validDays":1)"));
  const std::string unused = paid_order(ann, voucher);
  ASSERT_EQ(client.get("/wechat/js-config?url=https://linli.example/").code(), "ok");
  wechat.set_busy(true);
  pass(13h);
  tell_buyers();
  ASSERT_TRUE(eventually([&] { return wechat.calls_of("/cgi-bin/stable_token") > 1; }));
  ASSERT_EQ(redeem(cashier, code_of(ann, used)).code(), "ok");

  wechat.set_busy(false);
  pass(2min);
  ASSERT_TRUE(eventually([&] {
    pass(1min);
    return count("wechat_message WHERE try_at IS NULL") == 2;
  }));
  ASSERT_EQ(wechat.delivered().size(), 1);
  EXPECT_TRUE(wechat.delivered().front().at("page").as_string().ends_with(unused));

  wechat.revoke_token();
  wechat.agree("Ann", "T");
  EXPECT_EQ(worker.loop.run(site.wechat->send({.id = "T"}, {.openid = "Ann"})), wechat::Delivery::sent);
}

}  // namespace
}  // namespace linli::test
