#include <csignal>

#include "support/program.hpp"
#include "support/site_fixture.hpp"
#include "trade/flash_sale/keys.hpp"

namespace linli::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Commands : public SiteTest {
 protected:
  Finished linli(Arguments arguments) { return run_linli(on(site.settings, std::move(arguments))); }
};

void expect_one_line(const Finished& run, const std::string& cause, const std::string& fix) {
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_EQ(run.output, "");
  EXPECT_EQ(std::ranges::count(run.errors, '\n'), 1) << run.errors;
  EXPECT_THAT(run.errors, testing::AllOf(HasSubstr(cause), HasSubstr(fix), Not(HasSubstr("hunter2"))));
}

TEST_F(Commands, PrepareALoadTest) {
  const std::string token = linli({"user", "token", "+86 138 0000 0000", "--admin"}).lines().at(0);
  EXPECT_EQ(client.post("/shop", token, R"({"name":"店","typeId":1,"address":"路","x":1,"y":1})").number(),
            1);
  const std::int64_t sale = std::stoll(linli({"sale", "create", "--shop", "1", "--stock", "2"}).output);
  const auto tokens = linli({"user", "tokens", "--count", "2500"}).lines();
  ASSERT_EQ(tokens.size(), 2500);
  EXPECT_EQ(count("account"), 2501);
  EXPECT_EQ(client.buy(sale, tokens.front()).code(), "ok");
  EXPECT_EQ(client.buy(sale, tokens.back()).code(), "ok");
  EXPECT_EQ(client.buy(sale, token).code(), "sold_out");
}

TEST_F(Commands, AuditTellsByItsExitCodeAndRepairsWhenAsked) {
  const VoucherId sale{new_sale(5)};
  node.reset();
  EXPECT_EQ(linli({"audit"}).exit_code, 0);
  thread.command("HSET", flash_sale::keys::sale({sale}), "stock", 9);
  const Finished found = linli({"audit"});
  EXPECT_EQ(found.exit_code, 1);
  EXPECT_THAT(found.output, HasSubstr("Redis has 9 units left, MySQL 5"));
  EXPECT_EQ(linli({"audit"}).exit_code, 1);
  EXPECT_EQ(linli({"audit", "--repair"}).exit_code, 0);
  EXPECT_EQ(linli({"audit"}).exit_code, 0);
}

TEST_F(Commands, OpenTheUsualClients) {
  thread.command("RPUSH", "list", "a", "b");
  EXPECT_EQ(linli({"redis-cli", "--raw", "LRANGE", "list", "0", "-1"}).output, "a\nb\n");
  EXPECT_EQ(linli({"sql", "-N", "-e", "SELECT name FROM shop_type WHERE id = 1"}).output, "美食\n");
  EXPECT_EQ(linli({"sql", "-e", "nonsense"}).exit_code, 1);
}

TEST_F(Commands, ExplainAMistakeInOneLine) {
  const app::Settings& good = site.settings;
  const auto serve_on = [](const std::string& mysql, const std::string& redis) {
    return run_linli({"serve", "--port", "0", "--mysql", mysql, "--redis", redis});
  };
  // Bound but not listening, so it refuses connections.
  const http::Listener closed("127.0.0.1", 0);
  const std::string nowhere = fmt::format("127.0.0.1:{}", closed.port());

  expect_one_line(linli({"serve", "--port", std::to_string(client.port)}), "in use", "--port");
  expect_one_line(serve_on("jdbc:mysql://root:hunter2@db/x", good.redis), "MySQL URL", "write it as");
  expect_one_line(serve_on(good.mysql, "localhost:6379"), "Redis URL", "write it as");
  expect_one_line(serve_on("mysql://root:hunter2@" + nowhere + "/x", good.redis), nowhere,
                  "start the server");
  expect_one_line(serve_on(good.mysql, "redis://:hunter2@" + nowhere), nowhere, "--redis");
  expect_one_line(linli({"serve", "--threads", "many"}), "--threads is 'many'", "whole number");
  expect_one_line(linli({"serve", "--prot", "1"}), "--prot", "--help");
  expect_one_line(linli({"user", "token", "12345"}), "not a mainland China mobile number", "eleven digits");
  expect_one_line(linli({"sale", "create", "--shop", "9", "--stock", "1"}), "no such shop", "--shop");
  connect().execute_plain("INSERT INTO schema_migration (version, name) VALUES (9999, 'future')");
  expect_one_line(linli({"serve", "--port", "0"}), "newer", "upgrade");
}

TEST_F(Commands, WithoutSmsOnlyTheOperatorMakesCodesAndNoneIsLogged) {
  Program server(on(site.settings, {"serve", "--port", "0", "--log-level", "debug"}));
  const Client served = server.wait_until_serving();
  EXPECT_EQ(served.get("/site").data().at("sendsSms"), false);
  const std::string code = run_linli(on(site.settings, {"user", "code", "138 1234 5678"})).lines().at(0);
  EXPECT_EQ(served.post("/user/code?phone=13812345678").code(), "no_sms");
  EXPECT_EQ(
      served.post("/user/login", "", fmt::format(R"({{"phone":"13812345678","code":"{}"}})", code)).code(),
      "ok");
  EXPECT_THAT(server.stop(SIGTERM).errors,
              testing::AllOf(HasSubstr("linli user code"), Not(HasSubstr("login code for")),
                             Not(HasSubstr(" " + code))));
  EXPECT_EQ(run_linli(on(site.settings, {"user", "code", "12345"})).exit_code, 2);
}

TEST_F(Commands, LogCodesIfToldToButNeitherPhonesNorTokens) {
  Program server(on(site.settings, {"serve", "--port", "0", "--log-level", "debug", "--sms", "log"}));
  const Client served = server.wait_until_serving();
  served.post("/user/code?phone=13812345678");
  const std::string code = thread.command("GET", "code:{13812345678}").text;
  const std::string token =
      served.post("/user/login", "", fmt::format(R"({{"phone":"13812345678","code":"{}"}})", code)).text();
  const std::string request_id = served.get("/user/me?phone=13812345678", token).headers.at("X-Request-Id");

  const Finished run = server.stop(SIGTERM);
  EXPECT_EQ(run.exit_code, 0);
  EXPECT_THAT(run.errors,
              testing::AllOf(HasSubstr("can log in as anyone"), HasSubstr("138****5678: " + code),
                             HasSubstr(request_id), Not(HasSubstr("13812345678")), Not(HasSubstr(token))));
}

}  // namespace
}  // namespace linli::test
