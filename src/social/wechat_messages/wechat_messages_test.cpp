#include "support/open_writes.hpp"
#include "support/wechat_fixture.hpp"

namespace linli::test {
namespace {

const OpenWrites wechat_messages_writes{"PUT /voucher/{id}/reminder/wechat"};

class WechatMessages : public WechatTest {
 protected:
  WechatMessages() {
    bind_anew("Ann", "13800000001");
    bind_anew("Bob", "13800000002");
    for (const char* openid : {"Ann", "Ann", "Bob"}) {
      for (const char* form : {"SALE", "EXPIRY"}) wechat.agree(openid, form);
    }
  }

  // Ann and Bob have set its reminder.
  std::string sale_opening_in(Millis time) const {
    const std::string body =
        R"({"shopId":1,"title":"一二三四五六七八九十一二三四五六七八九十一","payValue":1,"actualValue":2,"stock":1)" +
        time_member("beginTime", time) + time_member("endTime", time + 1h) + "}";
    std::string sale =
        fmt::format("/voucher/{}", client.post("/voucher/seckill", owner.token, body).number());
    for (const Person& keen : {ann, bob}) client.put(sale + "/reminder", keen.token, "");
    return sale;
  }

  std::string agree(const Person& person, const std::string& subject) const {
    return client.put(subject + "/reminder/wechat", person.token, "").code();
  }

  // The pages of all messages so far, once nothing is due.
  std::vector<std::string> sent_after(Millis time) {
    wait_for_events();
    pass(time);
    EXPECT_TRUE(eventually([&] {
      return !connect().query_one<bool>("SELECT 1 FROM wechat_message WHERE try_at <= ? LIMIT 1",
                                        site.clock.now() + 61s);
    }));
    return list_of(wechat.delivered(),
                   [](const Json& message) { return std::string(message.at("page").as_string()); });
  }
};

TEST_F(WechatMessages, GoOnlyWithTheSaleThatWasAgreedToAndAtOnceIfThatWasLate) {
  const std::string later = sale_opening_in(1h);
  sale_opening_in(30min);
  for (int i = 0; i < 2; ++i) EXPECT_EQ(agree(ann, later), "ok");
  EXPECT_EQ(agree(cat, later), "not_found") << "she has set no reminder";
  EXPECT_EQ(parse_json(client.get("/user/export", ann.token).body).at("wechat_messages").at(0).at("occasion"),
            "sale");
  EXPECT_THAT(sent_after(50min), testing::IsEmpty());
  ASSERT_THAT(sent_after(6min), testing::ElementsAre("https://linli.example/app/deals/1"));
  const Json message = wechat.delivered().front();
  EXPECT_EQ(message.at("touser"), "Ann");
  EXPECT_EQ(message.at("data").at("thing1").at("value"), "一二三四五六七八九十一二三四五六七八九…");

  EXPECT_EQ(agree(bob, later), "ok");
  EXPECT_EQ(sent_after(0s).size(), 2);
}

TEST_F(WechatMessages, FollowASaleThatIsBroughtForwardAndWaitWhileItIsPaused) {
  const std::string sale = sale_opening_in(10h);
  for (const Person& keen : {ann, bob}) agree(keen, sale);
  client.put("/wechat/messages", bob.token, R"({"saleMessages":false})");
  client.put(sale + "/paused", owner.token, R"({"paused":true})");
  client.patch(sale, owner.token, R"({"subTitle":"提前")" + time_member("beginTime", 4min) + "}");
  EXPECT_THAT(sent_after(0s), testing::IsEmpty());
  EXPECT_THAT(told(ann), testing::Not(testing::Contains("sale_opening")));
  client.put(sale + "/paused", owner.token, R"({"paused":false})");
  EXPECT_EQ(sent_after(0s).size(), 1);
}

TEST_F(WechatMessages, OfAnOrderWaitOutAnOutageAndALostTokenButNotItsUse) {
  const std::string used = paid_order(ann, new_voucher(R"(,"validDays":1)"));
  const std::string unused = paid_order(ann, new_voucher(R"(,"validDays":1)"));
  for (const std::string& id : {used, unused}) EXPECT_EQ(agree(ann, "/voucher-order/" + id), "ok");
  EXPECT_EQ(agree(bob, "/voucher-order/" + unused), "not_found");
  ASSERT_EQ(redeem(cashier, code_of(ann, used)).code(), "ok");
  wechat.set_busy(true);
  pass(13h);
  ASSERT_TRUE(eventually([&] { return wechat.calls_of("/cgi-bin/stable_token") > 0; }));

  wechat.set_busy(false);
  ASSERT_TRUE(eventually([&] {
    pass(1min);
    return count("wechat_message") == 0;
  }));
  EXPECT_THAT(sent_after(0s), testing::Contains("https://linli.example/app/orders/" + unused));
  EXPECT_THAT(sent_after(0s), testing::Each(testing::EndsWith(unused)));

  wechat.revoke_token();
  EXPECT_EQ(worker.loop.run(site.wechat->send({.id = "SALE"}, {.openid = "Bob"})), wechat::Delivery::sent);
  EXPECT_EQ(worker.loop.run(site.wechat->send({.id = "SALE"}, {.openid = "Bob"})),
            wechat::Delivery::unwanted);
}

}  // namespace
}  // namespace linli::test
