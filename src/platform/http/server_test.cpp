#include "platform/http/fair_share.hpp"
#include "rig/stand_in.hpp"
#include "support/program.hpp"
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

TEST_F(Http, ClosesTheLongestIdleConnectionsToLetNewOnesInAndSaysSo) {
  Program program(on(site.settings, {"serve", "--port=0", "--threads=1", "--max-connections=50"}));
  const Client crowded = program.wait_until_serving();
  std::vector<Connection> idle;
  while (idle.size() < 200) idle.emplace_back(crowded.port);

  EXPECT_EQ(crowded.get("/healthz").code(), "ok");
  EXPECT_EQ(idle.front().receive().status, 0);
  EXPECT_EQ(idle.back().call({.target = "/healthz"}).code(), "ok");
  const std::string log = program.stop(SIGTERM).errors;
  EXPECT_THAT(log, testing::ContainsRegex("max_connections.* 127.0.0.1 holds the most"));
  EXPECT_EQ(log.find("max_connections"), log.rfind("max_connections")) << "once, not for each";
}

TEST(FairShare, TakesFromWhoeverHoldsTheMostWhatHasWaitedLongest) {
  const auto claim = [](std::int64_t client, int since, std::size_t amount) {
    return http::Claim{
        .client = client, .waiting_since = Steady::time_point(Millis{since}), .amount = amount};
  };
  const std::vector claims{claim(1, 4, 10), claim(2, 1, 15), claim(1, 2, 10), claim(1, 3, 10),
                           claim(3, 0, 1)};
  const auto ended_for = [&](std::size_t excess) {
    std::vector<std::int64_t> times;
    for (const http::Claim& ended : http::claims_to_end(claims, excess))
      times.push_back(ended.waiting_since.time_since_epoch() / 1ms);
    return times;
  };
  EXPECT_THAT(ended_for(0), testing::IsEmpty());
  EXPECT_THAT(ended_for(10), testing::ElementsAre(2));
  EXPECT_THAT(ended_for(21), testing::ElementsAre(2, 3, 1));
  EXPECT_THAT(ended_for(999), testing::ElementsAre(2, 3, 1, 4, 0));
}

Task<std::string> empty_once(const std::atomic<bool>& condition) {
  while (!condition) co_await sleep_for(5ms);
  co_return "";
}

// A server whose every reply is "first", and then what `next_part` gives.
class StreamedHttp : public testing::Test {
 protected:
  void start(const http::ServerOptions& options = StandIn::roomy) {
    server.emplace(
        [this](const http::Request&) {
          return http::Response{.body = "first",
                                .rest_of_body = [this, copy = held] { return next_part(parts_given++); }};
        },
        options);
  }
  static Task<std::string> endless(int /*part*/) { return ready(std::string(1 << 16, 'x')); }
  bool is_held() const { return held.use_count() > 1; }

  const Call ask{.method = "POST", .target = "/"};
  const std::shared_ptr<int> held = std::make_shared<int>();
  std::atomic<int> parts_given = 0;
  std::function<Task<std::string>(int part)> next_part = [](int part) {
    return ready(part % 3 == 2 ? "" : fmt::format(" {}", part));
  };
  std::optional<StandIn> server;
};

TEST_F(StreamedHttp, ArrivesWholeAndKeepsItsConnectionExceptInHttp10) {
  start();
  Connection connection(server->port());
  EXPECT_EQ(connection.call(ask).body, "first 0 1");
  EXPECT_EQ(connection.call(ask).body, "first 3 4");
  connection.send("POST / HTTP/1.0\r\nConnection: keep-alive\r\n\r\n");
  const Reply unchunked = connection.receive();
  EXPECT_EQ(unchunked.body, "first 6 7");
  EXPECT_FALSE(unchunked.headers.contains("Transfer-Encoding"));
  EXPECT_FALSE(is_held());
}

TEST_F(StreamedHttp, IsSeenToBeBrokenIfAPartFails) {
  next_part = [](int) -> Task<std::string> { throw Unavailable("the store is down"); };
  start();
  for (const char* version : {"1.1", "1.0"}) {
    Connection connection(server->port());
    connection.send(fmt::format("POST / HTTP/{}\r\n\r\n", version));
    EXPECT_EQ(connection.receive().status, 0) << version;
  }
}

TEST_F(StreamedHttp, WaitsForAReaderThatStallsAndThenLetsGo) {
  next_part = endless;
  http::ServerOptions impatient = StandIn::roomy;
  impatient.transfer_timeout = impatient.idle_timeout = 500ms;
  start(impatient);
  Connection stalled(server->port());
  stalled.send(ask.wire());
  ASSERT_TRUE(eventually([&] { return parts_given > 0; }));
  EXPECT_TRUE(eventually([&] { return !is_held(); }));
  EXPECT_LT(parts_given, 200) << "only what the sockets hold";
}

TEST_F(StreamedHttp, StopsForAReaderThatHasGone) {
  next_part = endless;
  start();
  {
    Connection leaving(server->port());
    leaving.send(ask.wire());
    ASSERT_TRUE(eventually([&] { return parts_given > 0; }));
  }
  EXPECT_TRUE(eventually([&] { return !is_held(); }));
}

TEST_F(StreamedHttp, TellsNewcomersWhenEveryConnectionIsBeingAnswered) {
  std::atomic<bool> may_end = false;
  next_part = [&](int) { return empty_once(may_end); };
  http::ServerOptions single = StandIn::roomy;
  single.max_connections = 1;
  start(single);
  Connection answered(server->port());
  answered.send(ask.wire());
  EXPECT_TRUE(eventually([&] { return parts_given > 0; }));
  const Reply refused = Client{server->port()}.call(ask);
  may_end = true;
  EXPECT_EQ(refused.status, 503);
  EXPECT_THAT(refused.body, HasSubstr("too many connections"));
  EXPECT_EQ(answered.receive().body, "first");
}

TEST(BufferedHttp, DropsRepliesAndRequestsThatWaitWhenTheyTakeTooMuchMemory) {
  constexpr std::size_t large = 7 << 20;
  http::ServerOptions frugal = StandIn::roomy;
  frugal.max_body_bytes = 2 * large;
  frugal.max_buffered_bytes = 1 << 20;
  frugal.transfer_timeout = frugal.idle_timeout = 1h;
  std::atomic<bool> has_answered = false;
  const StandIn server(
      [&](const http::Request&) {
        has_answered = true;
        return http::Response{.body = std::string(large, 'x')};
      },
      frugal);
  Connection idle(server.port());
  Connection reader(server.port());
  reader.send(Call{.method = "POST", .target = "/"}.wire());
  ASSERT_TRUE(eventually([&] { return has_answered.load(); }));
  Connection writer(server.port());
  writer.send(
      fmt::format("POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{}", 2 * large, std::string(large, 'x')));

  EXPECT_TRUE(eventually([&] { return !writer.send("x"); }));
  EXPECT_EQ(reader.receive().status, 0);
  EXPECT_EQ(idle.call({.method = "DELETE", .target = "/"}).code(), "wrong_method");
}

}  // namespace
}  // namespace linli::test
