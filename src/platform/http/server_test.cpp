#include "support/site_fixture.hpp"

namespace linli::test {
namespace {

using testing::HasSubstr;

using Http = SiteTest;

TEST_F(Http, ServesEachRouteBareUnderApiAndWithASlash) {
  for (const char* path :
       {"/shop-type/list", "/api/shop-type/list", "/shop-type/list/", "/shop-type/list?&a=%"}) {
    EXPECT_EQ(client.get(path).code(), "ok") << path;
  }
}

TEST_F(Http, PutsEveryFailureInTheEnvelope) {
  const auto outcome = [](const Reply& reply) { return fmt::format("{} {}", reply.status, reply.code()); };
  EXPECT_EQ(outcome(client.get("/nowhere")), "404 no_route");
  EXPECT_EQ(outcome(client.get("/user/me")), "401 no_login");
  EXPECT_EQ(outcome(client.post("/shop", log_in("13800000000"), "{}")), "403 not_allowed");
  EXPECT_EQ(outcome(client.get("/shop/undefined")), "200 invalid_field");
  for (const char* body : {"{", "[]", "{}{}", "{\"phone\":\"\xff\"}"}) {
    EXPECT_EQ(outcome(client.post("/user/login", "", body)), "400 malformed") << body;
  }
  const Reply wrong_method = client.get("/shop");
  EXPECT_EQ(outcome(wrong_method), "405 wrong_method");
  EXPECT_EQ(wrong_method.headers.at("Allow"), "POST, PUT");

  for (const char* bytes :
       {"hello\r\n\r\n", "POST /shop HTTP/1.1\r\nContent-Length: -1\r\n\r\n",
        "POST /shop HTTP/1.1\r\nTransfer-Encoding: gzip\r\n\r\n",
        "POST /shop HTTP/1.1\r\nContent-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n"}) {
    Connection connection(client.port);
    connection.send(bytes);
    EXPECT_EQ(outcome(connection.receive()), "400 malformed") << bytes;
  }
}

TEST_F(Http, SpeaksChineseUnlessAskedForEnglish) {
  EXPECT_EQ(client.get("/shop/9").body, R"({"success":false,"code":"not_found","errorMsg":"店铺不存在"})");
  EXPECT_EQ(client.call({.target = "/shop/9", .headers = "X-Lang: en\r\n"}).message(),
            "There is no such shop");
}

TEST_F(Http, KeepsAConnectionAndAnswersInOrder) {
  Connection connection(client.port);
  connection.send(Call{.target = "/healthz"}.wire() +
                  Call{.method = "HEAD", .target = "/shop-type/list"}.wire() +
                  Call{.target = "/nowhere"}.wire());
  EXPECT_EQ(connection.receive().code(), "ok");
  EXPECT_EQ(connection.receive(false).status, 200);
  EXPECT_EQ(connection.receive().code(), "no_route");
  EXPECT_EQ(connection.call({.target = "/healthz", .headers = "Connection: close\r\n"}).code(), "ok");
  EXPECT_EQ(connection.receive().status, 0);
}

TEST_F(Http, ReadsABodyHoweverItArrives) {
  const std::string body = R"({"phone":"13800000000","code":"1"})";
  Connection connection(client.port);
  for (const char byte : Call{.method = "POST", .target = "/user/login", .body = body}.wire()) {
    connection.send({&byte, 1});
  }
  EXPECT_EQ(connection.receive().code(), "wrong_code");

  connection.send("POST /user/login HTTP/1.1\r\nExpect: 100-continue\r\nTransfer-Encoding: chunked\r\n\r\n");
  EXPECT_EQ(connection.receive().status, 100);
  connection.send(
      fmt::format("5\r\n{}\r\n{:x}\r\n{}\r\n0\r\n\r\n", body.substr(0, 5), body.size() - 5, body.substr(5)));
  EXPECT_EQ(connection.receive().code(), "wrong_code");
}

TEST_F(Http, TakesInputUpToItsLimitsAndNoMore) {
  const auto with_header_bytes = [&](std::size_t bytes) {
    Call call{.target = "/healthz", .headers = "X: \r\n"};
    call.headers.insert(3, bytes - call.wire().size(), 'a');
    return client.call(call).status;
  };
  EXPECT_EQ(with_header_bytes(16 * 1024), 200);
  EXPECT_EQ(with_header_bytes(16 * 1024 + 1), 413);

  EXPECT_EQ(client.post("/user/login", "", "{}" + std::string(256 * 1024 - 2, ' ')).code(), "invalid_field");
  EXPECT_EQ(client.post("/user/login", "", "{}" + std::string(256 * 1024 - 1, ' ')).status, 413);

  const auto nested = [](std::size_t depth) {
    return "{\"a\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  EXPECT_EQ(client.post("/user/login", "", nested(32)).code(), "invalid_field");
  EXPECT_EQ(client.post("/user/login", "", nested(33)).code(), "too_deep");
}

TEST_F(Http, RefusesWhatIsTooLargeBeforeItHasArrived) {
  for (const std::string& start :
       {std::string("POST /shop HTTP/1.1\r\nContent-Length: 1000000000\r\n\r\n"),
        std::string("POST /shop HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nfffffff\r\n"),
        "POST /shop HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1;" + std::string(20'000, 'a'),
        "GET /" + std::string(20'000, 'a')}) {
    Connection connection(client.port);
    connection.send(start);
    EXPECT_EQ(connection.receive().code(), "too_large") << start.substr(0, 70);
  }
}

TEST_F(Http, GivesEveryRequestAnId) {
  const auto id_for = [&](const std::string& headers) {
    return client.call({.target = "/healthz", .headers = headers}).headers.at("X-Request-Id");
  };
  EXPECT_NE(id_for(""), id_for(""));
  EXPECT_EQ(id_for("X-Request-Id: from-nginx_1\r\n"), "from-nginx_1");
  EXPECT_THAT(id_for("X-Request-Id: <script>\r\n"), testing::Not(HasSubstr("script")));
}

TEST_F(Http, TakesTwoThousandConnectionsAtOnce) {
  const auto replies = client.at_once(std::vector<Call>(2000, {.target = "/shop-type/list"}));
  EXPECT_EQ(count_codes(replies)["ok"], 2000);
}

TEST_F(Http, DescribesItsRoutes) {
  const Json paths = parse_json(client.get("/openapi.json").body).at("paths");
  const Json& buy = paths.at("/voucher-order/seckill/{id}").at("post");
  EXPECT_EQ(buy.at("security"), parse_json(R"([{"token":[]}])"));
  EXPECT_EQ(buy.at("parameters"),
            parse_json(R"([{"name":"id","in":"path","required":true,"schema":{"type":"integer"}}])"));
  EXPECT_EQ(buy.at_pointer("/responses/200/content/application~1json/schema/properties/data/type"), "string");

  const Json& shop = paths.at_pointer("/~1shop/post/requestBody/content/application~1json/schema");
  EXPECT_EQ(shop.at("required"), parse_json(R"(["name","typeId","address","x","y"])"));
  EXPECT_EQ(shop.at_pointer("/properties/name/maxLength"), 128);
  EXPECT_FALSE(paths.at("/shop/{id}").at("get").as_object().contains("security"));
}

TEST_F(Http, IsAliveButNotReadyWithoutEitherServer) {
  for (const Server server : {Server::redis, Server::mysql}) {
    {
      const Outage outage(server);
      EXPECT_EQ(client.get("/healthz").status, 200);
      EXPECT_EQ(client.get("/readyz").status, 503);
    }
    wait_until_ready();
  }
}

TEST_F(Http, AnswersARequestThatHasBegunWhenItStops) {
  const std::string request = Call{.target = "/healthz"}.wire();
  Connection idle(client.port);
  Connection begun(client.port);
  begun.send(request + request.substr(0, 10));
  ASSERT_EQ(begun.receive().code(), "ok");

  const std::jthread stopping([&] { node.reset(); });
  EXPECT_EQ(idle.receive().status, 0);
  begun.send(request.substr(10));
  EXPECT_EQ(begun.receive().code(), "ok");
}

struct ImpatientHttp : SiteTest {
  ImpatientHttp()
      : SiteTest(settings_with([](auto& s) { s.transfer_timeout_seconds = s.idle_timeout_seconds = 1; })) {}
};

TEST_F(ImpatientHttp, DropsClientsThatAreSilentOrTrickle) {
  Connection silent(client.port);
  Connection trickling(client.port);
  trickling.send("GET /healthz HTTP/1.1\r\nX: ");
  EXPECT_TRUE(eventually([&] { return !trickling.send("a"); }));
  EXPECT_EQ(silent.receive().status, 0);
}

}  // namespace
}  // namespace linli::test
