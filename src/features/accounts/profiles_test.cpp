#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

class Profiles : public SocialTest {
 protected:
  static Call password_login(std::string_view password, std::string_view phone = "13800000001") {
    return {.method = "POST",
            .target = "/user/login",
            .body = fmt::format(R"({{"phone":"{}","password":"{}"}})", phone, password)};
  }

  std::string set_password(const std::string& body) {
    return client.put("/user/password", ann.token, body).code();
  }
};

TEST_F(Profiles, ChangeOnlyInTheGivenMembersAndShowEverywhere) {
  const std::string info = fmt::format("/user/info/{}", ann.id);
  EXPECT_EQ(client.get(info).body, R"({"success":true})");
  EXPECT_EQ(client.get("/user/99").body, R"({"success":true})");
  read(post(ann));

  client.put("/user/me", ann.token,
             R"({"nickName":"安安","city":"杭州","gender":true,"birthday":"1960-02-29","level":9})");
  client.put("/user/me", ann.token, R"({"introduce":"爱吃"})");
  EXPECT_EQ(
      client.get(info).data(),
      parse_json(fmt::format(
          R"({{"userId":{},"city":"杭州","introduce":"爱吃","gender":true,"birthday":"1960-02-29","credits":0,"level":0,"fans":0,"followee":0}})",
          ann.id)));
  EXPECT_EQ(client.get(fmt::format("/user/{}", ann.id)).data(),
            parse_json(fmt::format(R"({{"id":{},"nickName":"安安","icon":""}})", ann.id)));
  EXPECT_EQ(read(1).at("name"), "安安");

  for (const auto& [body, field] : {std::pair(R"({"nickName":" "})", "nickName"),
                                    {R"({"city":"x","icon":"javascript:a"})", "icon"},
                                    {R"({"birthday":"9000-01-01"})", "birthday"},
                                    {R"({"birthday":"2001-02-29"})", "birthday"}}) {
    EXPECT_THAT(client.put("/user/me", ann.token, body).message(), testing::StartsWith(field));
  }
  client.put("/user/me", ann.token, R"({"clearBirthday":true})");
  EXPECT_EQ(client.get(info).data().at("city"), "杭州");
  EXPECT_FALSE(client.get(info).data().as_object().contains("birthday"));
}

TEST_F(Profiles, OfSomeoneAskedForBeforeTheyRegisteredShowAtOnce) {
  client.get(fmt::format("/user/{}", cat.id + 1));
  EXPECT_EQ(person(log_in("13800000004")).id, cat.id + 1);
}

TEST_F(Profiles, LogInByPasswordOnceOneIsSet) {
  EXPECT_EQ(client.call(password_login("")).code(), "wrong_password");
  EXPECT_EQ(set_password(R"({"password":"short"})"), "invalid_field");
  EXPECT_EQ(set_password(R"({"password":"一二三四五六七八"})"), "ok");
  EXPECT_EQ(count("account WHERE password_hash LIKE '$argon2id$%'"), 1);
  EXPECT_EQ(client.call(password_login("一二三四五六七八", "13900000000")).code(), "wrong_password");
  const std::string elsewhere = client.call(password_login("一二三四五六七八")).text();
  EXPECT_EQ(person(elsewhere).id, ann.id);

  EXPECT_EQ(set_password(R"({"password":"another one"})"), "invalid_field");
  EXPECT_EQ(set_password(R"({"password":"another one","oldPassword":"a guess"})"), "wrong_password");
  EXPECT_EQ(set_password(R"({"password":"another one","code":"000000"})"), "wrong_code");
  EXPECT_EQ(set_password(R"({"password":"another one","oldPassword":"一二三四五六七八"})"), "ok");
  EXPECT_EQ(client.get("/user/me", elsewhere).status, 401);
  EXPECT_EQ(client.get("/user/account", ann.token).data().at("hasPassword"), true);
}

TEST_F(Profiles, AllowFiveGuessesAtAPasswordAndThenOnlyACode) {
  set_password(R"({"password":"the right one"})");
  EXPECT_EQ(count_codes(client.at_once(std::vector(20, password_login("a guess")))),
            (std::map<std::string, int>{{"wrong_password", 5}, {"too_many_guesses", 15}}));
  EXPECT_EQ(client.call(password_login("the right one")).code(), "too_many_guesses");

  client.post("/user/code?phone=13800000001");
  EXPECT_EQ(set_password(fmt::format(R"({{"password":"a fresh one","code":"{}"}})",
                                     thread.command("GET", "code:{13800000001}").text)),
            "ok");
  EXPECT_EQ(client.call(password_login("a fresh one")).code(), "ok");
}

TEST_F(Profiles, LogOutEverywhereAndNobodyElse) {
  const std::string elsewhere = log_in("13800000001");
  EXPECT_EQ(client.post("/user/logout/all", ann.token).code(), "ok");
  for (const std::string& token : {ann.token, elsewhere})
    EXPECT_EQ(client.get("/user/me", token).status, 401);
  EXPECT_EQ(client.get("/user/me", bob.token).code(), "ok");
}

}  // namespace
}  // namespace linli::test
