#include <gmock/gmock.h>

#include "support/pictures.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

// Ann has left a trace in every feature.
class PersonalData : public TradeTest {
 protected:
  PersonalData() {
    client.put("/user/me", ann.token,
               fmt::format(R"({{"nickName":"安安","city":"杭州","icon":"{}"}})", image));
    client.put("/user/password", ann.token, R"({"password":"12345678"})");
    post(bob);
    like(bob, post(ann, fmt::format(R"(,"images":"{}")", image)));
    like(ann, 1);
    follow(ann, bob.id);
    follow(cat, ann.id);
    client
        .post("/lottery", owner.token,
              fmt::format(R"({{"voucherId":{},"prizes":1{}}})", voucher, time_member("drawTime", 1h)))
        .number();
    for (const Call& call :
         std::vector<Call>{{"POST", "/blog-comments", ann.token, R"({"blogId":1,"content":"评"})"},
                           {"POST", "/review", ann.token, R"({"shopId":1,"stars":1})"},
                           {"POST", "/user/sign", ann.token},
                           {"PUT", "/shop/1/subscription", ann.token},
                           {"PUT", "/lottery/1/entry", ann.token},
                           {"PUT", "/voucher/2/alert", ann.token, R"({"wanted":true})"},
                           {"POST", "/report", ann.token, R"({"kind":"blog","id":1,"reason":"假"})"},
                           {"POST", "/merchant/applications", ann.token,
                            R"({"name":"店","typeId":1,"address":"路","x":1,"y":1,"contact":"电话"})"},
                           {"POST", "/shop/1/staff", owner.token, R"({"phone":"13800000001"})"},
                           {"GET", "/blog/of/follow", ann.token}}) {
      EXPECT_EQ(client.call(call).code(), "ok") << call.target;
    }
    ask(ann, used, "pay");
    EXPECT_EQ(redeem(cashier, code_of(ann, used)).code(), "ok");
    EXPECT_TRUE(eventually([&] { return count("blog_like") == 2; }));
  }

  Reply leave(const Person& leaver, const std::string& password = "12345678") const {
    return client.post("/user/delete", leaver.token, fmt::format(R"({{"password":"{}"}})", password));
  }

  // Every number and text column of the database that still has her id, phone or name.
  std::vector<std::string> traces() const {
    std::vector<std::string> found;
    for (
        const std::string& rows : connect().query<std::string>(
            "SELECT CONCAT('`', table_name, '` WHERE CONCAT(`', column_name, '`)') FROM information_schema.columns "
            "WHERE table_schema = DATABASE() AND data_type IN ('bigint', 'char', 'varchar') "
            "AND NOT (table_name = 'audit_entry' AND column_name = 'subject_id')")) {
      if (count(fmt::format("{} IN ('{}', '13800000001', '安安')", rows, ann.id)) > 0) found.push_back(rows);
    }
    return found;
  }

  const std::string image = "/imgs" + client.call(upload(picture(8, 8), ann.token)).text();
  const std::int64_t voucher = new_voucher();
  const std::int64_t sale = new_sale(2, shop);
  const std::string used = client.buy(sale, ann.token).text();
};

TEST_F(PersonalData, TheExportHasAllOfItAndNoSecret) {
  const Reply reply = client.get("/user/export", ann.token);
  const Json all = parse_json(reply.body);
  for (const auto& section : all.as_object()) {
    if (section.value().is_array())
      EXPECT_EQ(section.value().as_array().empty(), section.key() == "sale_reminders") << section.key();
  }
  EXPECT_EQ(all.at("account").at(0).at("phone"), "13800000001");
  EXPECT_EQ(all.at("orders").at(0).at("id").as_string(), used);
  EXPECT_EQ(all.at("blogs").at(0).at("content"), "好吃");
  EXPECT_FALSE(reply.body.contains("argon") || reply.body.contains("13800000002"));
}

TEST_F(PersonalData, DeletionSettlesTheOrdersKeepsThemAndLeavesNoTrace) {
  const std::string paid = paid_order(ann, voucher);
  const std::string queued = client.buy(new_sale(1, shop), ann.token).text();
  EXPECT_EQ(leave(ann, "wrong one").code(), "wrong_password");
  EXPECT_EQ(leave(owner).code(), "owns_shop");
  EXPECT_THAT(traces().size(), testing::Gt(20));

  ASSERT_EQ(leave(ann).code(), "ok");
  EXPECT_EQ(client.get("/user/me", ann.token).status, 401);
  EXPECT_FALSE(client.get(fmt::format("/user/{}", ann.id)).body.contains("data"));
  ASSERT_TRUE(eventually([&] { return count("account WHERE state = 'leaving'") == 0; }));
  wait_for_events();
  EXPECT_THAT(traces(), testing::IsEmpty());
  EXPECT_TRUE(becomes(used, "used") && becomes(paid, "refunded") && becomes(queued, "cancelled"));
  EXPECT_EQ(client.get(image).status, 404);
  EXPECT_EQ(client.get("/blog/2").code(), "not_found");
  EXPECT_EQ(std::pair(read(1).at("liked"), read(1).at("comments")), std::pair(Json(0), Json(0)));
  EXPECT_EQ(client.get("/shop/1").data().at("comments"), 0);
  EXPECT_EQ(client.get(fmt::format("/follow/counts/{}", bob.id)).data().at("followers"), 0);

  const auto terms = worker.loop.run(worker.vouchers.find({sale})).value();
  EXPECT_TRUE(eventually([&] {
    return worker.loop.run(worker.sales.audit(terms, flash_sale::Auditor::Depth::every_buyer)).state ==
           flash_sale::Finding::State::agree;
  }));
  EXPECT_NE(person(log_in("13800000001")).id, ann.id);

  // The drum is as large as the entries again, and still has her.
  connect().execute("INSERT INTO lottery_entry (lottery_id, user_id) VALUES (1, ?)", bob.id);
  connect().execute_plain("UPDATE lottery SET entries = entries + 1");
  pass(1h);
  EXPECT_TRUE(eventually([&] {
    return count(fmt::format("lottery_entry WHERE order_id IS NOT NULL AND user_id = {}", bob.id)) == 1;
  }));
}

TEST_F(PersonalData, AnAccountStaysUntilItsMoneyIsBack) {
  const std::string paid = paid_order(ann, voucher);
  connect().execute("UPDATE payment SET provider = 'former'");
  EXPECT_EQ(leave(ann).code(), "refund_under_way");
  EXPECT_EQ(status_of(paid, ann.token), "refunding");
  client.post("/admin/orders/" + paid + "/refunded", boss);
  EXPECT_EQ(leave(ann).code(), "ok");
}

}  // namespace
}  // namespace linli::test
