#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

// Two people edit one thing.
class Edits : public TradeTest {
 protected:
  Json row_of(std::int64_t voucher) const {
    return client.get(fmt::format("/admin/vouchers/{}", voucher), boss).data();
  }

  Reply patch(std::int64_t voucher, const std::string& token, const std::string& body) const {
    return client.patch(fmt::format("/voucher/{}", voucher), token, body);
  }

  Json last_changes() const { return client.get("/admin/trail", boss).data().at("rows").at(0).at("changes"); }
};

TEST_F(Edits, EveryEditWithARevisionRefusesAStaleOneUnlessItChangesNothing) {
  const std::int64_t voucher = new_voucher();
  const std::int64_t other_voucher = new_voucher();
  const std::int64_t blog = post(ann);
  client.post("/review", ann.token, R"({"shopId":1,"stars":5})").number();
  const std::int64_t review = client.post("/review", bob.token, R"({"shopId":1,"stars":5})").number();
  client
      .post("/admin/banners", boss,
            R"({"title":"节","voucherIds":[1])" + time_member("beginTime", 1h) + time_member("endTime", 2h) +
                "}")
      .number();
  // Each body lacks its end: a new text, and the revision.
  const std::map<std::string, Call> edits{
      {"put /shop", {"PUT", "/shop", owner.token, R"({"id":1,"area":)"}},
      {"put /admin/merchants/{id}/money",
       {"PUT", "/admin/merchants/1/money", boss, R"({"reason":"开户","bankName":)"}},
      {"put /admin/banners/{id}", {"PUT", "/admin/banners/1", boss, R"({"title":)"}},
      {"put /shop-type/{id}", {"PUT", "/shop-type/1", boss, R"({"name":)"}},
      {"put /blog/{id}", {"PUT", fmt::format("/blog/{}", blog), ann.token, R"({"content":)"}},
      {"post /review", {"POST", "/review", ann.token, R"({"shopId":1,"stars":4,"text":)"}},
      {"put /review/{id}/reply",
       {"PUT", fmt::format("/review/{}/reply", review), owner.token, R"({"text":)"}},
      {"patch /voucher/{id}", {"PATCH", fmt::format("/voucher/{}", voucher), owner.token, R"({"title":)"}},
      {"put /voucher/{id}",
       {"PUT", fmt::format("/voucher/{}", other_voucher), owner.token,
        R"({"payValue":1,"actualValue":2,"title":)"}}};

  for (const auto& [route, unfinished] : edits) {
    SCOPED_TRACE(route);
    const auto save = [&](std::string_view text, int revision) {
      Call call = unfinished;
      call.body += fmt::format(R"("{}","revision":{}}})", text, revision);
      return client.call(call).code();
    };
    EXPECT_EQ(save("甲", 1), "ok");
    EXPECT_EQ(save("乙", 1), "edited_meanwhile");
    EXPECT_EQ(save("甲", 1), "ok") << "its reply was lost";
    EXPECT_EQ(save("乙", 2), "ok");
  }

  const Json paths = parse_json(client.get("/openapi.json").body).at("paths");
  for (const auto& [path, operations] : paths.as_object()) {
    for (const auto& [method, operation] : operations.as_object()) {
      boost::system::error_code none;
      const bool takes_revision =
          operation.find_pointer("/requestBody/content/application~1json/schema/properties/revision", none) !=
          nullptr;
      const std::string route = std::string(method) + " " + std::string(path);
      // A case's revision is no count, so moderation has a test of its own.
      EXPECT_EQ(takes_revision, edits.contains(route) || route == "put /admin/reports/{kind}/{id}") << route;
    }
  }
}

TEST_F(Edits, OfManyAtOnceFromOneRevisionOneWins) {
  std::vector<Call> renamings;
  renamings.reserve(8);
  for (int i = 0; i < 8; ++i)
    renamings.push_back({"PUT", "/shop", boss, fmt::format(R"({{"id":1,"name":"店{}","revision":1}})", i)});
  EXPECT_EQ(count_codes(client.at_once(renamings)),
            (std::map<std::string, int>{{"ok", 1}, {"edited_meanwhile", 7}}));
  EXPECT_EQ(client.get("/shop/1").data().at("revision"), 2);
}

TEST_F(Edits, AReviewOrASaleIsNoEditOfTheShop) {
  client.post("/review", ann.token, R"({"shopId":1,"stars":5})").number();
  redeem(cashier, code_of(ann, paid_order(ann, new_voucher()))).data();
  EXPECT_EQ(client.put("/shop", owner.token, R"({"id":1,"phone":"0571-1234567","revision":1})").code(), "ok");
  EXPECT_EQ(last_changes(), parse_json(R"([{"member":"phone","to":"0571-1234567"}])"));
}

TEST_F(Edits, AFirstReviewDoesNotReplaceOneFromAnotherDevice) {
  EXPECT_EQ(client.post("/review", ann.token, R"({"shopId":1,"stars":5,"revision":0})").code(), "ok");
  EXPECT_EQ(client.post("/review", ann.token, R"({"shopId":1,"stars":1,"revision":0})").code(),
            "edited_meanwhile");
}

TEST_F(Edits, APatchLeavesWhatAnotherHasChanged) {
  const std::int64_t voucher = new_voucher(R"(,"limitPerUser":2)");
  EXPECT_EQ(patch(voucher, owner.token, R"({"payValue":580})").code(), "ok");
  EXPECT_EQ(last_changes(), parse_json(R"([{"member":"payValue","from":"800","to":"580"}])"));
  EXPECT_EQ(patch(voucher, boss, R"({"subTitle":"周末可用"})").code(), "ok");
  EXPECT_EQ(row_of(voucher).at("payValue"), 580);
  EXPECT_EQ(row_of(voucher).at("limitPerUser"), 2);

  EXPECT_EQ(patch(voucher, boss, R"({"clear":["limitPerUser"]})").code(), "ok");
  EXPECT_EQ(last_changes(), parse_json(R"([{"member":"limitPerUser","from":"2"}])"));
  EXPECT_FALSE(row_of(voucher).as_object().contains("limitPerUser"));
}

TEST_F(Edits, AWordThatWasBlockedSinceStopsOnlyAnEditOfItsText) {
  const std::int64_t voucher = new_voucher(R"(,"rules":"好店")");
  const std::string blog = fmt::format("/blog/{}", post(ann));
  client.put("/shop", boss, R"({"id":1,"name":"好店"})");
  client.put("/admin/blocked-words", boss, R"({"words":["好店"]})");

  EXPECT_EQ(patch(voucher, boss, R"({"payValue":1})").code(), "ok");
  EXPECT_EQ(client.put("/shop", boss, R"({"id":1,"phone":"123"})").code(), "ok");
  EXPECT_EQ(client.put(blog, ann.token, R"({"content":"改"})").code(), "ok");
  EXPECT_EQ(patch(voucher, boss, R"({"rules":"好店啊"})").code(), "blocked_word");
  EXPECT_EQ(patch(voucher, boss, R"({"title":"好店"})").code(), "blocked_word");
  EXPECT_EQ(client.put("/shop", boss, R"({"id":1,"name":"好店啊"})").code(), "blocked_word");
  EXPECT_EQ(client.put(blog, ann.token, R"({"title":"好店啊"})").code(), "blocked_word");
}

TEST_F(Edits, APatchIsCheckedWithTheTermsThatStay) {
  const std::int64_t sale = new_sale(1, shop);
  for (const char* body : {R"({"payValue":99999999})", R"({"clear":["title"]})", R"({"clear":["endTime"]})"})
    EXPECT_EQ(patch(sale, owner.token, body).code(), "invalid_field") << body;
  EXPECT_EQ(row_of(sale).at("revision"), 1);
}

TEST_F(Edits, StockThatTwoPeopleAddIsAllThere) {
  const std::int64_t sale = new_sale(2, shop);
  const std::string target = fmt::format("/voucher/{}/stock", sale);
  const auto replies = client.at_once(
      {{"POST", target, owner.token, R"({"add":10})"}, {"POST", target, boss, R"({"add":10})"}});
  EXPECT_EQ(count_codes(replies).at("ok"), 2);
  EXPECT_EQ(last_changes(), parse_json(R"([{"member":"total","from":"12","to":"22"}])"));
  EXPECT_EQ(client.get(fmt::format("/admin/sales/{}", sale), boss).data().at("left"), 22);
  EXPECT_EQ(client.post(target, boss, R"({"add":100000000})").code(), "invalid_field");
}

TEST_F(Edits, BlockedWordsThatTwoPeopleAddAreAllThere) {
  std::vector<Call> additions;
  for (const char* word : {"a1", "b2", "c3", "d4"})
    additions.push_back({"PATCH", "/admin/blocked-words", boss, fmt::format(R"({{"add":["{}"]}})", word)});
  EXPECT_EQ(count_codes(client.at_once(additions)).at("ok"), 4);

  client.patch("/admin/blocked-words", boss, R"({"add":["a1","赌博"],"remove":["B2","none"]})");
  EXPECT_EQ(client.get("/admin/blocked-words", boss).data(), parse_json(R"(["a1","c3","d4","赌博"])"));
  EXPECT_EQ(last_changes(), parse_json(R"([{"member":"word","from":"b2"},{"member":"word","to":"赌博"}])"));
}

}  // namespace
}  // namespace linli::test
