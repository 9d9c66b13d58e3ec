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
  std::string set_with_code(std::string_view password) {
    return set_password(fmt::format(R"({{"password":"{}","code":"{}"}})", password, code_for("13800000001")));
  }
  std::string log_in_by_code() {
    return client
        .post("/user/login", "",
              fmt::format(R"({{"phone":"13800000001","code":"{}"}})", code_for("13800000001")))
        .text();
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
      client.get(info, ann.token).data(),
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
  EXPECT_FALSE(client.get(info, ann.token).data().as_object().contains("birthday"));
}

TEST_F(Profiles, ShowBirthdayAndGenderToTheirOwnerAloneAndOnlyIfGiven) {
  const auto seen_by = [&](const std::string& token) {
    return client.get(fmt::format("/user/info/{}", ann.id), token).data().as_object();
  };
  client.put("/user/me", ann.token, R"({"city":"杭州"})");
  EXPECT_FALSE(seen_by(ann.token).contains("gender"));
  client.put("/user/me", ann.token, R"({"gender":false,"birthday":"1990-01-01"})");
  EXPECT_EQ(seen_by(ann.token).at("gender"), false);
  for (const std::string& other : {std::string(), bob.token, admin()}) {
    EXPECT_EQ(seen_by(other).at("city"), "杭州");
    EXPECT_FALSE(seen_by(other).contains("gender") || seen_by(other).contains("birthday"));
  }
  client.put("/user/me", ann.token, R"({"clearGender":true})");
  EXPECT_FALSE(seen_by(ann.token).contains("gender"));
  EXPECT_TRUE(seen_by(ann.token).contains("birthday"));
}

TEST_F(Profiles, HaveNamesThatCanBeSeen) {
  for (const char* unseen : {"\u3164", "\u200b \u2800", "\ufeff\\t"})
    EXPECT_EQ(client.put("/user/me", ann.token, fmt::format(R"({{"nickName":"{}"}})", unseen)).code(),
              "invalid_field");
  client.put("/user/me", ann.token, R"({"nickName":"\u200b安\u3000\n安\u202e "})");
  EXPECT_EQ(client.get("/user/me", ann.token).data().at("nickName"), "安 安");
}

TEST_F(Profiles, ArePastedIntoWithFullWidthAndInvisibleCharacters) {
  const std::string code = code_for("13800000001");
  const Reply login = client.post(
      "/user/login", "",
      fmt::format(R"({{"phone":"\u202d＋８６ １３８\u00a0００００－０００１\u202c","code":"\u200b{} {}\n"}})",
                  code.substr(0, 3), code.substr(3)));
  EXPECT_EQ(person(login.text()).id, ann.id);
}

TEST_F(Profiles, AFirstPasswordNeedsACodeOrAFreshLoginByOneAndEndsTheOtherLogins) {
  const std::string first = R"({"password":"a planted one"})";
  EXPECT_EQ(set_password(first), "code_required");
  const std::string stale = log_in_by_code();
  site.clock.set(site.clock.now() + 5min);
  const std::string fresh = log_in_by_code();
  EXPECT_EQ(client.put("/user/password", stale, first).code(), "code_required");
  EXPECT_EQ(count("account WHERE password_hash IS NOT NULL"), 0);

  EXPECT_EQ(client.put("/user/password", fresh, first).code(), "ok");
  for (const std::string& other : {ann.token, stale}) EXPECT_EQ(client.get("/user/me", other).status, 401);
  EXPECT_EQ(client.get("/user/me", fresh).code(), "ok");
}

TEST_F(Profiles, OfSomeoneAskedForBeforeTheyRegisteredShowAtOnce) {
  client.get(fmt::format("/user/{}", cat.id + 1));
  EXPECT_EQ(person(log_in("13800000004")).id, cat.id + 1);
}

TEST_F(Profiles, LogInByPasswordOnceOneIsSet) {
  EXPECT_EQ(client.call(password_login("")).code(), "wrong_password");
  EXPECT_EQ(set_password(R"({"password":"short"})"), "invalid_field");
  EXPECT_EQ(set_with_code("一二三四五六七八"), "ok");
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
  set_with_code("the right one");
  EXPECT_EQ(count_codes(client.at_once(std::vector(20, password_login("a guess")))),
            (std::map<std::string, int>{{"wrong_password", 5}, {"too_many_guesses", 15}}));
  EXPECT_EQ(client.call(password_login("the right one")).code(), "too_many_guesses");

  EXPECT_EQ(set_with_code("a fresh one"), "ok");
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
