#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>

#include "platform/limits/scripts.hpp"
#include "support/platform_fixture.hpp"

namespace linli::test {
namespace {

using redis::Command;
using testing::HasSubstr;

using RedisClient = PlatformTest;

Task<> echo(redis::Client& redis, std::string text, std::atomic<int>& right) {
  if ((co_await redis.call(Command("ECHO", text))).text == text) ++right;
}

bool answers(Thread& thread) {
  try {
    return thread.command("PING").text == "PONG";
  } catch (const Unavailable&) {
    return false;
  }
}

std::string failure_to_start(const redis::Address& address) {
  EventLoop loop;
  redis::Client client(loop.executor(), address, 30s);
  std::string message = "it started";
  try {
    loop.run(client.start());
  } catch (const SetupError& error) {
    message = error.what();
  }
  loop.run(client.stop());
  return message;
}

TEST_F(RedisClient, GivesEachOfManyCallersItsOwnReply) {
  std::atomic<int> right = 0;
  thread.on_thread([&] {
    for (int i = 0; i < 2000; ++i) thread.tasks.spawn(echo(thread.redis, std::string(i, '\n') + '\0', right));
  });
  thread.run(thread.tasks.stop());
  EXPECT_EQ(right, 2000);
}

TEST_F(RedisClient, SendsAScriptAgainWhenTheServerHasForgottenIt) {
  const auto count = [&] {
    return thread.run(thread.redis.run(limits::scripts::count, {"k"}, Command(1, 1h)));
  };
  EXPECT_EQ(count().integer(), 1);
  thread.command("SCRIPT", "FLUSH");
  EXPECT_EQ(count().integer(), 2);
  EXPECT_EQ(std::ranges::count(thread.command("SCRIPT", "EXISTS", limits::scripts::count.sha1).items, 1,
                               &redis::Reply::number),
            1);
}

TEST_F(RedisClient, GoesOnAfterARefusedCommand) {
  EXPECT_THROW(thread.command("NO-SUCH-COMMAND"), redis::CommandError);
  EXPECT_TRUE(answers(thread));
}

TEST_F(RedisClient, ReconnectsAndNoticesARestart) {
  const auto server_id = [&] {
    std::string id;
    thread.on_thread([&] { id = thread.redis.server_id("k"); });
    return id;
  };
  const std::string first = server_id();
  Thread(site).command("CLIENT", "KILL", "TYPE", "normal");
  ASSERT_TRUE(eventually([&] { return answers(thread); }));
  EXPECT_EQ(server_id(), first);
  {
    const Outage outage(Server::redis);
    EXPECT_FALSE(answers(thread));
  }
  ASSERT_TRUE(eventually([&] { return answers(thread); }));
  EXPECT_NE(server_id(), first);
}

TEST_F(RedisClient, GivesUpOnAFrozenServerAndDoesNotMixUpItsLateReply) {
  app::Settings settings = site.settings;
  settings.redis_timeout_ms = 1000;
  app::Site impatient_site(settings);
  Thread impatient(impatient_site);
  {
    const Freeze freeze(Server::redis);
    EXPECT_THROW(impatient.command("ECHO", "late"), Unavailable);
  }
  ASSERT_TRUE(eventually([&] { return answers(impatient); }));
  EXPECT_EQ(impatient.command("ECHO", "next").text, "next");
}

TEST_F(RedisClient, LogsInAndSelectsItsDatabase) {
  if (is_on_cluster()) GTEST_SKIP() << "a cluster has one database";
  thread.command("ACL", "SETUSER", "linli", "on", ">p@ss", "~*", "+@all");
  app::Settings settings = site.settings;
  settings.redis.replace(0, std::string_view("redis://localhost").size(), "redis://linli:p%40ss@localhost/3");
  app::Site other_site(settings);
  Thread other(other_site);
  other.command("SET", "k", "v");
  EXPECT_EQ(other.command("ACL", "WHOAMI").text, "linli");
  EXPECT_TRUE(thread.command("GET", "k").nil());

  redis::Address wrong = other_site.redis.address;
  wrong.password = "secret";
  EXPECT_THAT(failure_to_start(wrong), testing::AllOf(HasSubstr("WRONGPASS"), Not(HasSubstr("secret"))));
}

TEST(OldRedis, IsRefusedWithTheVersionNeeded) {
  namespace asio = boost::asio;
  EventLoop loop;
  asio::ip::tcp::acceptor acceptor(loop.executor(), {asio::ip::address_v4::loopback(), 0});
  const std::uint16_t port = acceptor.local_endpoint().port();
  const std::jthread old_server([&] {
    auto socket = acceptor.accept();
    std::array<char, 64> request{};
    socket.read_some(asio::buffer(request));
    asio::write(socket, asio::buffer(std::string_view("$22\r\nredis_version:6.0.16\r\n\r\n")));
  });
  EXPECT_THAT(failure_to_start({.host = "127.0.0.1", .port = port}),
              HasSubstr("it is version 6.0.16, and Redis 6.2 or later is needed"));
}

}  // namespace
}  // namespace linli::test
