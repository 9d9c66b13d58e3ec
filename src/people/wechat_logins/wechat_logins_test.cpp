#include "platform/fetch/fetch.hpp"
#include "platform/wechat/client.hpp"
#include "support/open_writes.hpp"
#include "support/wechat_fixture.hpp"

namespace linli::test {
namespace {

const OpenWrites wechat_writes{"POST /wechat/login/start", "POST /wechat/login", "POST /wechat/bind",
                               "DELETE /wechat/binding", "PUT /wechat/messages"};

class WechatLogins : public WechatTest {
 protected:
  // Zero if they have to bind a phone first.
  std::int64_t who_logs_in_as(const std::string& openid) {
    const Json outcome = finish_login(come_back_as(openid)).data();
    const Json* token = outcome.as_object().if_contains("token");
    return token == nullptr ? 0 : person(token->as_string().c_str()).id;
  }

  Reply sign(const std::string& url) const {
    return client.get("/wechat/js-config?" + fetch::encode({{"url", url}}));
  }

  const std::string anns_phone = "13800000001";
};

TEST_F(WechatLogins, TakeAPhonesCodeOnlyTheFirstTime) {
  EXPECT_THAT(std::string(client.post("/wechat/login/start").data().at("url").as_string()),
              testing::HasSubstr("redirect_uri=https%3A%2F%2Flinli.example%2Fapp%2Flogin%2Fwechat&"));
  const Json ticket = finish_login(come_back_as("Ann")).data().at("ticket");
  const std::string code = code_for(anns_phone);
  EXPECT_EQ(bind(ticket, anns_phone, "x").code(), "wrong_code");
  EXPECT_EQ(person(bind(ticket, anns_phone, code).text()).id, ann.id);
  EXPECT_EQ(bind(ticket, "13800000002", code_for("13800000002")).code(), "wechat_login_failed");

  EXPECT_EQ(who_logs_in_as("Ann"), ann.id);
  EXPECT_EQ(who_logs_in_as("ann"), 0);
  EXPECT_EQ(client.get("/wechat/binding", ann.token).data().at("isBound"), true);
  EXPECT_EQ(client.remove("/wechat/binding", ann.token).code(), "ok");
  EXPECT_EQ(who_logs_in_as("Ann"), 0);
}

TEST_F(WechatLogins, AForgedOrReplayedStateOrCodeLogsNobodyIn) {
  bind_anew("Ann", anns_phone);
  const auto used = come_back_as("Ann");
  EXPECT_EQ(count_codes(client.at_once(
                std::vector(6, Call{"POST", "/wechat/login", "", boost::json::serialize(used)}))),
            (std::map<std::string, int>{{"ok", 1}, {"wechat_login_failed", 5}}));

  const auto others = come_back_as("Mallory");
  const std::vector<boost::json::object> changes{
      {{"state", used.at("state")}, {"key", used.at("key")}},
      {{"code", used.at("code")}},
      {{"code", "made-up"}},
      {{"state", "made-up"}},
      {{"key", "made-up"}},
      {{"state", others.at("state")}, {"code", others.at("code")}}};
  for (const auto& change : changes) {
    auto back = come_back_as("Ann");
    for (const auto& member : change) back[member.key()] = member.value();
    EXPECT_EQ(finish_login(back).code(), "wechat_login_failed") << change;
  }
  EXPECT_EQ(finish_login(come_back_as("snapshot")).code(), "wechat_snapshot");
  EXPECT_EQ(bind("made-up", anns_phone, code_for(anns_phone)).code(), "wechat_login_failed");
}

TEST_F(WechatLogins, ANewWechatReplacesTheOldAndABanHoldsForBoth) {
  bind_anew("old", anns_phone);
  bind_anew("new", anns_phone);
  EXPECT_EQ(who_logs_in_as("old"), 0);
  EXPECT_EQ(who_logs_in_as("new"), ann.id);
  client.put(fmt::format("/admin/users/{}/ban", ann.id), boss, R"({"banned":true})");
  EXPECT_EQ(finish_login(come_back_as("new")).code(), "banned");
}

TEST_F(WechatLogins, AreExportedAndGoWithTheAccount) {
  bind_anew("Ann", anns_phone);
  EXPECT_EQ(parse_json(client.get("/user/export", ann.token).body).at("wechat").at(0).at("openid"), "Ann");
  client.post("/user/delete", ann.token, fmt::format(R"({{"code":"{}"}})", code_for(anns_phone)));
  EXPECT_EQ(count("wechat_binding"), 0);
  EXPECT_EQ(who_logs_in_as("Ann"), 0);
}

TEST_F(WechatLogins, OnlyTheSitesOwnPagesAreSignedWithATicketThatIsKept) {
  const Json config = sign("https://linli.example/app/deals/1?via=a%20b#top").data();
  EXPECT_EQ(
      config.at("signature").as_string(),
      wechat::signature_of(WechatService::ticket, config.at("nonceStr").as_string(),
                           config.at("timestamp").as_int64(), "https://linli.example/app/deals/1?via=a%20b"));
  EXPECT_EQ(sign("https://linli.example.net/").code(), "invalid_field");
  EXPECT_EQ(sign("https://linli.example/app/").code(), "ok");
  EXPECT_EQ(wechat.calls_of("/cgi-bin/ticket/getticket"), 1);

  pass(2h);
  wechat.set_busy(true);
  for (int i = 0; i < 3; ++i) EXPECT_EQ(sign("https://linli.example/app/").status, 503);
  EXPECT_EQ(wechat.calls_of("/cgi-bin/stable_token"), 2);
  wechat.set_busy(false);
  pass(1min);
  EXPECT_EQ(sign("https://linli.example/app/").code(), "ok");
}

TEST(WechatSignature, IsThatOfTheDocumentedExample) {
  EXPECT_EQ(wechat::signature_of(
                "sM4AOVdWfPE4DxkXGEs8VMCPGGVi4C3VM0P37wVUCFvkVAy_90u5h9nbSlYy3-Sl-HhTdfl2fzFy1AOcHKP7qg",
                "Wm3WZYTPz0wzccnW", 1414587457, "http://mp.weixin.qq.com?params=value"),
            "0f9de62fce790f9a083d5c99e95740ceb90c27ed");
}

TEST_F(SiteTest, WithoutAServiceAccountShowsNothingOfWechat) {
  EXPECT_FALSE(client.get("/site").data().as_object().contains("wechat"));
  EXPECT_EQ(client.post("/wechat/login/start").code(), "no_wechat");
}

TEST_F(WechatLogins, EndWhenSupportMovesTheAccountFromALostPhone) {
  bind_anew("Ann", anns_phone);
  client.put(fmt::format("/admin/users/{}/phone", ann.id), boss,
             R"({"phone":"13600000001","reason":"手机被盗"})");
  EXPECT_EQ(who_logs_in_as("Ann"), 0);
}

}  // namespace
}  // namespace linli::test
