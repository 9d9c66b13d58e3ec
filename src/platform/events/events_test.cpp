#include <set>

#include "platform/events/outbox.hpp"
#include "platform/events/stream_consumer.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;

class Events : public PlatformTest {
 protected:
  Task<> handle(std::span<const std::string> events) {
    if (dependency_down) throw Unavailable("down");
    if (std::ranges::count(events, "poison") > 0) throw std::runtime_error("cannot digest");
    handled.insert(events.begin(), events.end());
    co_return;
  }

  Task<> note_parked(const std::string& event) {
    parked.push_back(event);
    co_return;
  }

  void publish(std::initializer_list<const char*> events) {
    sql::Connection db = connect();
    for (const char* event : events) events::publish_text(db, "test", event);
  }

  events::StreamConsumer new_consumer() { return {thread.redis, site.sql, topic, {"{a}:log", "{b}:log"}}; }

  bool dependency_down = false;
  std::multiset<std::string> handled;
  std::vector<std::string> parked;
  const events::Listener topic{"test", [this](auto events) { return handle(events); },
                               [this](const std::string& event) { return note_parked(event); }};
  events::Outbox outbox{site.sql, {topic}};
};

TEST_F(Events, LeaveTheOutboxOnlyIfTheirTransactionCommits) {
  sql::Connection db = connect();
  db.execute_plain("BEGIN");
  events::publish_text(db, "test", "rolled back");
  publish({"committed"});
  EXPECT_TRUE(thread.run(outbox.deliver_some()));
  db.execute_plain("ROLLBACK");
  EXPECT_FALSE(thread.run(outbox.deliver_some()));
  EXPECT_THAT(handled, ElementsAre("committed"));
  EXPECT_EQ(count("outbox"), 0);
}

TEST_F(Events, WaitOutAnOutageWithoutBeingParked) {
  publish({"a"});
  dependency_down = true;
  for (int attempt = 0; attempt < 10; ++attempt) EXPECT_THROW(thread.run(outbox.deliver_some()), Unavailable);
  dependency_down = false;
  thread.run(outbox.deliver_some());
  EXPECT_THAT(handled, ElementsAre("a"));
  EXPECT_EQ(count("dead_letter"), 0);
}

TEST_F(Events, ThatFailAloneAreParkedAndTheRestGoOn) {
  publish({"a", "b", "poison", "c", "d"});
  thread.run(outbox.deliver_some());
  EXPECT_THAT(handled, ElementsAre("a", "b", "c", "d"));
  EXPECT_THAT(parked, ElementsAre("poison"));
  publish({"poison"});
  thread.run(outbox.deliver_some());
  EXPECT_EQ(count("dead_letter WHERE topic = 'test' AND payload = 'poison' AND reason = 'cannot digest'"), 1);
}

struct Sample {
  UserId user;
  bool is_set = false;
  Time time;
  Day day;
};
BOOST_DESCRIBE_STRUCT(Sample, (), (user, is_set, time, day))

TEST(Topics, KeepTheTextThatStoredEventsHave) {
  EXPECT_EQ(events::encode(UserId{7}), "7");
  const auto sample = events::decode<Sample>("7 1 1500 3 ");
  EXPECT_EQ(sample.time, Time{1500ms});
  EXPECT_EQ(format_day(sample.day), "1970-01-04");
  EXPECT_EQ(events::encode(sample), "7 1 1500 3 ");
  EXPECT_ANY_THROW(events::decode<Sample>("7 1 1500"));
  EXPECT_ANY_THROW(events::decode<UserId>("x"));
}

TEST_F(Events, OfAnUnknownTopicAreLeftAlone) {
  sql::Connection db = connect();
  events::publish_text(db, "from a newer program", "a");
  EXPECT_FALSE(thread.run(outbox.deliver_some()));
  EXPECT_EQ(count("outbox"), 1);
}

TEST_F(Events, ReachEveryHandlerOfTheirTopicWhileOneOfThemFails) {
  const events::Listener broken{"test", [](auto) -> Task<> { throw Unavailable("down"); }};
  events::Outbox shared(site.sql, {broken, topic});
  sql::Connection db = connect();
  for (int i = 0; i < 300; ++i) events::publish_text(db, "test", std::to_string(i));
  EXPECT_TRUE(eventually([&] {
    EXPECT_THROW(thread.run(shared.deliver_some()), Unavailable);
    return std::set(handled.begin(), handled.end()).size() == 300;
  }));
  EXPECT_EQ(count("outbox"), 300);
}

TEST_F(Events, OfOtherTopicsPassOneThatFailsAndOneThatHangs) {
  Signal released;
  const events::Listener broken{"broken", [](auto) -> Task<> { throw Unavailable("down"); }};
  const events::Listener hanging{"hanging", [&](auto) { return released.wait(); }};
  sql::Connection db = connect();
  events::publish_texts(db, "broken", std::vector<std::string>(300, "0"));
  publish({"a"});
  events::Outbox mixed(site.sql, {broken, hanging, topic});
  EXPECT_TRUE(thread.run(mixed.deliver_some()));
  EXPECT_EQ(count("outbox"), 300);

  events::publish_text(db, "hanging", "b");
  thread.on_thread([&] { mixed.keep_delivering(thread.tasks); });
  for (const char* event : {"c", "d"}) {
    publish({event});
    EXPECT_TRUE(eventually([&] { return count("outbox WHERE topic = 'test'") == 0; }));
  }
  thread.on_thread([&] { released.fire(); });
  thread.run(thread.tasks.stop());
  EXPECT_THAT(handled, ElementsAre("a", "c", "d"));
  EXPECT_EQ(count("outbox"), 300);
}

TEST_F(Events, AreNotRemovedByTheReceiptOfAnEarlierRowWithTheirId) {
  publish({"published after a restore"});
  const auto id = *connect().query_one<std::int64_t>("SELECT id FROM outbox");
  thread.run(events::remove_from_outbox(site.sql, {fmt::format("{}@2024-01-01 00:00:00.000", id)}));
  EXPECT_EQ(count("outbox"), 1);
}

TEST_F(Events, InStreamsNeedNoSetUpAndAreTrimmed) {
  auto consumer = new_consumer();
  for (int round = 0; round < 2; ++round) {
    thread.command("FLUSHALL");
    thread.command("XADD", "{a}:log", "*", "events", "a\nb");
    thread.command("XADD", "{b}:log", "*", "events", "c");
    EXPECT_EQ(thread.run(consumer.deliver_some()), 3);
    EXPECT_EQ(thread.command("XLEN", "{a}:log").integer(), 0);
    EXPECT_EQ(thread.command("XPENDING", "{a}:log", "linli")[0].integer(), 0);
  }
  EXPECT_THAT(handled, ElementsAre("a", "a", "b", "b", "c", "c"));
}

TEST_F(Events, OfAConsumerThatDiedAreTakenOver) {
  auto survivor = new_consumer();
  thread.run(survivor.deliver_some());
  thread.command("XADD", "{a}:log", "*", "events", "a");
  dependency_down = true;
  auto doomed = new_consumer();
  EXPECT_THROW(thread.run(doomed.deliver_some()), Unavailable);
  dependency_down = false;
  EXPECT_TRUE(eventually([&] { return thread.run(survivor.deliver_some()) == 1; }));
  EXPECT_THAT(handled, ElementsAre("a"));
}

using SiteEvents = SocialTest;

TEST_F(SiteEvents, OnlyThoseThatNeedAMissingTableWaitForIt) {
  const auto people = crowd(210);
  const std::int64_t sale = new_sale(1, shop);
  const std::string order = client.buy(sale, ann.token).text();
  ASSERT_TRUE(eventually([&] { return count("voucher_order") == 1; }));
  wait_for_events();

  connect().execute_plain("RENAME TABLE blog_gram TO blog_gram_away");
  post(ann);
  for (const std::string& token : people) ASSERT_EQ(client.post("/user/sign", token).code(), "ok");
  ASSERT_EQ(client.post("/voucher-order/" + order + "/cancel", ann.token).code(), "ok");
  EXPECT_TRUE(eventually([&] { return count("outbox") == 1; }));
  EXPECT_EQ(count("outbox WHERE topic = 'blog.changed'"), 1);
  EXPECT_EQ(client.buy(sale, bob.token).code(), "ok");

  connect().execute_plain("RENAME TABLE blog_gram_away TO blog_gram");
  wait_for_events();
  EXPECT_EQ(count("blog_indexed"), 1);
  EXPECT_EQ(count("dead_letter"), 0);
}

}  // namespace
}  // namespace linli::test
