#include <gmock/gmock.h>

#include "platform/events/broker.hpp"
#include "rig/parts.hpp"
#include "rig/wire.hpp"
#include "social/likes/keys.hpp"
#include "support/program.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using testing::HasSubstr;

// The tests share a broker of each version, as starting one takes longer than they do.
struct WithRabbit : testing::WithParamInterface<RabbitVersion> {
  WithRabbit() {
    if (!RabbitServer::is_installed(GetParam())) return;
    rabbit = &running.try_emplace(GetParam(), GetParam()).first->second;
    rabbit->daemon.start();
    wire.emplace(rabbit->port);
  }

  static inline std::map<RabbitVersion, RabbitServer> running;
  RabbitServer* rabbit = nullptr;
  std::optional<Wire> wire;
};

class ThroughRabbitMq : public WithRabbit, public SocialTest {
 public:
  static void TearDownTestSuite() { running.clear(); }

 protected:
  static constexpr std::int64_t max_backlog = 50;

  ThroughRabbitMq()
      : SocialTest(settings_with([&](auto& settings) {
          if (wire) settings.amqp = fmt::format("amqp://guest:guest@127.0.0.1:{}", wire->port());
          settings.max_backlog = max_backlog;
        })) {}

  void SetUp() override {
    if (rabbit == nullptr) GTEST_SKIP() << "RabbitMQ 4 takes micromamba";
  }

  bool stored(std::int64_t each) const {
    return eventually([&] {
      return count("voucher_order") == each && count("blog_like") == each && count("blog_indexed") == each;
    });
  }
  void buy_like_and_post(const Person& one) const {
    EXPECT_EQ(client.buy(sale, one.token).code(), "ok");
    EXPECT_EQ(like(one, post(one)).code(), "ok");
  }

  double metric(const std::string& series) const {
    const std::string text = client.get("/metrics", admin_token).body;
    const std::size_t at = text.find("\n" + series + " ");
    return at == std::string::npos ? -1 : std::stod(text.substr(at + series.size() + 2));
  }
  bool is_drained() const {
    return eventually([&] {
      return std::ranges::all_of(std::array{"orders", "likes", "outbox"}, [&](const char* queue) {
        return metric(fmt::format(R"(linli_backlog{{queue="{}"}})", queue)) == 0;
      });
    });
  }

  amqp::Address address() const { return {"127.0.0.1", rabbit->port, "guest", "guest"}; }
  std::string queue_of(std::string_view topic) const { return fmt::format("linli.{:.8}.{}", site.id, topic); }

  const std::string admin_token = admin();
  const std::int64_t sale = new_sale(10, shop);
};

TEST_P(ThroughRabbitMq, OrdersLikesAndEventsPassAndWaitOutTheBrokersDeath) {
  buy_like_and_post(ann);
  ASSERT_TRUE(stored(1));
  rabbit->save_new_queues();
  EXPECT_THAT(rabbit->control({"list_queues", "name", "type", "durable"}),
              HasSubstr(".flash_order\tquorum\ttrue"));
  const Finished refused =
      run_linli(on(site.settings, {"serve", "--port", "0", "--amqp",
                                   fmt::format("amqp://guest:hunter2@127.0.0.1:{}", rabbit->port)}));
  EXPECT_THAT(refused.errors,
              testing::AllOf(HasSubstr("ACCESS_REFUSED"), HasSubstr("--amqp"), Not(HasSubstr("hunter2"))));

  // This order reaches the broker, but cannot be stored and acknowledged yet.
  sql::Connection blocker = connect();
  blocker.execute_plain("LOCK TABLES voucher_order READ");
  buy_like_and_post(bob);
  ASSERT_TRUE(eventually([&] {
    return count("information_schema.processlist WHERE db = DATABASE() AND state LIKE 'Waiting for table%'") >
           0;
  }));
  rabbit->daemon.stop();
  blocker.execute_plain("UNLOCK TABLES");

  buy_like_and_post(cat);
  EXPECT_EQ(metric(R"(linli_server_up{server="rabbitmq"})"), 0);
  EXPECT_GE(metric(R"(linli_backlog{queue="orders"})"), 1);
  rabbit->daemon.start();
  EXPECT_TRUE(stored(3));
  EXPECT_EQ(count("flash_sale WHERE stock = 7"), 1);
  EXPECT_EQ(metric(R"(linli_server_up{server="rabbitmq"})"), 1);
  EXPECT_TRUE(is_drained());
}

TEST_P(ThroughRabbitMq, AQueueWithoutALeaderHoldsUpNoOtherAndCanBeDeleted) {
  const std::int64_t blog = post(ann);
  const auto likers = crowd(50);
  wait_for_events();
  const std::string broken = queue_of("check_in.added");
  amqp::Connection(address()).declare(broken);
  rabbit->stop_queue(broken);
  wire->cut();

  ASSERT_EQ(client.post("/user/sign", ann.token).code(), "ok");
  for (const std::string& token : likers) ASSERT_EQ(like({token}, blog).code(), "ok");
  EXPECT_EQ(client.buy(sale, bob.token).code(), "ok");
  post(bob);
  EXPECT_TRUE(eventually(
      [&] { return count("blog_like") == 50 && count("voucher_order") == 1 && count("outbox") == 1; }));
  EXPECT_EQ(count("outbox WHERE topic = 'check_in.added'"), 1);

  rabbit->control({"delete_queue", broken});
  EXPECT_TRUE(is_drained());
  EXPECT_EQ(count("dead_letter"), 0);
}

TEST_P(ThroughRabbitMq, WhatTheBrokerHoldsCountsAsBacklogAndOutlivesItsQueue) {
  const auto likers = crowd(max_backlog);
  wait_for_events();
  connect().execute_plain("RENAME TABLE blog_gram TO blog_gram_away");
  const std::int64_t blog = post(ann);
  ASSERT_EQ(like(ann, blog).code(), "ok");
  ASSERT_TRUE(eventually([&] { return worker.loop.run(worker.likes.backlog()).count == 0; }));

  connect().execute_plain("RENAME TABLE blog_like TO blog_like_away");
  for (const std::string& token : likers) ASSERT_EQ(like({token}, blog).code(), "ok");
  EXPECT_EQ(client.buy(sale, bob.token).code(), "ok");
  ASSERT_TRUE(eventually([&] {
    return thread.command("XPENDING", likes::keys::log(blog), "linli")[0].integer() == max_backlog &&
           count("voucher_order") == 1 && count("outbox") == 1;
  })) << "the two failing topics hold up no other";
  EXPECT_EQ(like(bob, blog).status, 503);
  EXPECT_EQ(metric(R"(linli_backlog{queue="likes"})"), max_backlog);
  EXPECT_GT(metric(R"(linli_backlog_age_seconds{queue="likes"})"), 0);
  EXPECT_EQ(metric(R"(linli_backlog{queue="outbox"})"), 1);

  node.reset();
  for (const char* topic : {"like", "blog.changed"}) {
    ASSERT_TRUE(eventually([&] { return amqp::Connection(address()).declare(queue_of(topic)).waiting > 0; }));
    rabbit->control({"delete_queue", queue_of(topic)});
  }
  connect().execute_plain("RENAME TABLE blog_gram_away TO blog_gram");
  connect().execute_plain("RENAME TABLE blog_like_away TO blog_like");
  const Peer restarted(site.settings);
  client = restarted.client;
  EXPECT_TRUE(is_drained());
  EXPECT_EQ(count("blog_like"), max_backlog + 1);
  EXPECT_EQ(count("blog_indexed"), 1);
}

// Such a message has no row or entry behind it: an earlier Linli sent it, or Redis was wiped since.
TEST_P(ThroughRabbitMq, AMessageThatOnlyTheBrokerHasOutlivesAnyNumberOfLostConnections) {
  const std::string ours = queue_of("ours");
  const std::string control = queue_of("control");
  for (const std::string& queue : {ours, control})
    amqp::Connection(address()).publish(queue, {{.body = "a\nb"}});
  const auto take_and_drop = [&](const std::string& queue) {
    amqp::Connection connection(address());
    connection.consume(queue, 1);
    return eventually([&] { return !connection.receive(10ms).empty(); });
  };
  // RabbitMQ 4 allows 20 deliveries after the first.
  for (int delivery = 1; delivery <= 20; ++delivery)
    ASSERT_TRUE(take_and_drop(ours) && take_and_drop(control));
  ASSERT_TRUE(take_and_drop(control));

  std::vector<std::string> seen;
  const events::Queue::Handler failing = [&](const events::Arrivals& arrivals) -> Task<> {
    seen = arrivals.events;
    throw Unavailable("down");
  };
  for (int connection = 1; connection <= 25; ++connection) {
    events::Queue queue(address(), ours);
    seen.clear();
    ASSERT_TRUE(eventually([&] {
      thread.run(best_effort(queue.deliver_some(failing)));
      return !seen.empty();
    })) << connection;
    EXPECT_THAT(seen, testing::IsSupersetOf({"a", "b"}));
  }
  EXPECT_EQ(amqp::Connection(address()).declare(control).waiting, GetParam() == RabbitVersion::v4 ? 0 : 1);
}

INSTANTIATE_TEST_SUITE_P(, ThroughRabbitMq, testing::Values(RabbitVersion::v3, RabbitVersion::v4),
                         [](const auto& test) { return test.param == RabbitVersion::v3 ? "3" : "4"; });

}  // namespace
}  // namespace linli::test
