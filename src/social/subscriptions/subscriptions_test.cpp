#include <gmock/gmock.h>

#include "people/accounts/store.hpp"
#include "social/subscriptions/store.hpp"
#include "support/open_writes.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const OpenWrites subscriptions_writes{"PUT /shop/{id}/subscription", "DELETE /shop/{id}/subscription",
                                      "PUT /voucher/{id}/reminder", "DELETE /voucher/{id}/reminder"};

class Subscriptions : public TradeTest {
 protected:
  Reply subscribe(const Person& reader) const {
    return client.put(fmt::format("/shop/{}/subscription", shop), reader.token, "");
  }
  Reply announce(std::string_view text) const {
    return client.post(fmt::format("/shop/{}/news", shop), owner.token,
                       fmt::format(R"({{"text":"{}"}})", text));
  }
  std::vector<std::string> inbox(const Person& reader) const {
    wait_for_events();
    const Json news = client.get("/subscriptions/news", reader.token).data();
    return list_of(news.as_array(), [](const Json& one) { return std::string(one.at("text").as_string()); });
  }
  Reply remind(const Person& reader, std::int64_t voucher) const {
    return client.put(fmt::format("/voucher/{}/reminder", voucher), reader.token, "");
  }
};

TEST_F(Subscriptions, BringAnnouncementsAndVouchersNewestFirstUntilTheyAreTakenBack) {
  for (int i = 0; i < 2; ++i) EXPECT_EQ(subscribe(ann).code(), "ok");
  EXPECT_EQ(client.get(fmt::format("/shop/{}/subscription", shop), ann.token).data(),
            parse_json(R"({"subscribed":true,"subscribers":1})"));
  EXPECT_THAT(inbox(ann), IsEmpty());
  const std::int64_t notice = announce("<b>今日休息</b>").number();
  const std::int64_t voucher = new_voucher();
  EXPECT_THAT(inbox(ann), ElementsAre("十元券", "<b>今日休息</b>"));
  EXPECT_THAT(told(ann), ElementsAre("announcement", "new_voucher"));
  EXPECT_EQ(thread.command("TYPE", fmt::format("news:{{{}}}", ann.id)).text, "list");
  EXPECT_THAT(inbox(bob), IsEmpty());
  EXPECT_THAT(told(bob), IsEmpty());

  EXPECT_EQ(client.remove(fmt::format("/news/{}", notice), owner.token).code(), "ok");
  EXPECT_THAT(inbox(ann), ElementsAre("十元券"));
  EXPECT_THAT(told(ann), ElementsAre("new_voucher"));
  ASSERT_TRUE(worker.loop.run(worker.voucher_editor.set_listed({owner.id}, {voucher}, false)));
  EXPECT_THAT(inbox(ann), IsEmpty());
  EXPECT_THAT(told(ann), IsEmpty());
  ASSERT_TRUE(worker.loop.run(worker.voucher_editor.set_listed({owner.id}, {voucher}, true)));
  EXPECT_THAT(inbox(ann), ElementsAre("十元券"));

  wipe();
  EXPECT_THAT(inbox(ann), ElementsAre("十元券"));
  client.remove(fmt::format("/shop/{}/subscription", shop), ann.token);
  EXPECT_THAT(inbox(ann), IsEmpty());
}

TEST_F(Subscriptions, TellEachOfManyOnceHoweverOftenTheEventComes) {
  sql::Connection db = connect();
  db.execute(
      "INSERT INTO subscription (shop_id, user_id, created_at) SELECT ?, id, created_at FROM account WHERE id" +
          sql::in(std::vector<int>(1200)),
      shop, accounts::store::insert_load_testers(db, 1200, site.clock.now()));
  const Peer peer(site.settings);
  const std::int64_t news = announce("开业").number();
  for (int i = 0; i < 5; ++i) events::publish(db, subscriptions::store::news_posted, {news});
  wait_for_events();
  EXPECT_EQ(count("notification"), 1200);
  EXPECT_EQ(count("(SELECT DISTINCT user_id FROM notification) AS readers"), 1200);
}

TEST_F(Subscriptions, TheInboxIsCappedAndAnnouncementsAreLimited) {
  for (int i = 0; i < 10; ++i) ASSERT_EQ(announce("公告").code(), "ok");
  EXPECT_EQ(announce("公告").code(), "too_many_announcements");
  sql::Connection db = connect();
  for (int i = 1; i <= 250; ++i)
    subscriptions::store::post(
        db, {{}, {shop}, subscriptions::NewsKind::announcement, {}, std::to_string(i), site.clock.now()});
  wait_for_events();
  subscribe(ann);
  EXPECT_EQ(inbox(ann).at(0), "250");
  EXPECT_EQ(thread.command("LLEN", fmt::format("news:{{{}}}", ann.id)).integer(),
            subscriptions::inbox_length);
}

TEST_F(Subscriptions, AReminderComesOnceShortlyBeforeTheSale) {
  const std::int64_t voucher = new_voucher(time_member("beginTime", 1h));
  const std::int64_t sooner = new_voucher(time_member("beginTime", 30min));
  for (const Person& reader : {ann, ann, bob}) EXPECT_EQ(remind(reader, voucher).code(), "ok");
  remind(cat, sooner);
  client.remove(fmt::format("/voucher/{}/reminder", voucher), bob.token);
  const Peer peer(site.settings);

  pass(50min);
  ASSERT_TRUE(eventually([&] { return !told(cat).empty(); })) << "late, as after downtime";
  EXPECT_THAT(told(ann), IsEmpty());
  pass(6min);
  ASSERT_TRUE(eventually([&] { return !told(ann).empty(); }));
  EXPECT_THAT(told(ann), ElementsAre("sale_opening"));
  EXPECT_THAT(told(bob), IsEmpty());
  EXPECT_EQ(remind(bob, sooner).code(), "sale_started");
}

TEST_F(Subscriptions, AReminderComesAgainForAPostponedSale) {
  const std::int64_t voucher = new_voucher(time_member("beginTime", 4min));
  remind(ann, voucher);
  ASSERT_TRUE(eventually([&] { return told(ann).size() == 1; }));
  client.put(
      fmt::format("/voucher/{}", voucher), owner.token,
      fmt::format(R"({{"title":"券","payValue":800,"actualValue":1000{}}})", time_member("beginTime", 1h)));
  wait_for_events();
  pass(56min);
  EXPECT_TRUE(eventually([&] { return told(ann).size() == 2; }));
}

TEST_F(Subscriptions, AVoucherThatHasRunOutIsNeitherAnnouncedNorOffered) {
  subscribe(ann);
  new_voucher(time_member("useUntil", -1h));
  EXPECT_THAT(inbox(ann), IsEmpty());
  EXPECT_THAT(ids_in(client.get(fmt::format("/voucher/list/{}", shop)).data()), IsEmpty());
}

}  // namespace
}  // namespace linli::test
