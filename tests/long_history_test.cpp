#include <random>

#include "common/audit_trail/store.hpp"
#include "core/text.hpp"
#include "people/accounts/store.hpp"
#include "shops/merchants/ownership.hpp"
#include "support/trade_fixture.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::test {
namespace {

// The owner has two shops here. The rival's is the third.
class LongHistory : public TradeTest {
 protected:
  LongHistory() {
    merchants::hand_over(db, {second_shop}, {owner.id});
    for (const std::int64_t at : {shop, shop, second_shop, other_shop}) {
      const auto body = fmt::format(R"({{"shopId":{},"title":"券","payValue":800,"actualValue":900}})", at);
      const VoucherId voucher{client.post("/voucher", boss, body).number()};
      forms.push_back({terms_of(vouchers::store::find(db, voucher).value())});
    }
  }

  // 200 a day, back from 1 May 2020. As after an import, many share a moment, and ids say nothing of time.
  void add_orders(std::int64_t count) {
    using enum orders::Status;
    constexpr std::array statuses{used, used, used, used, used, paid, paid, cancelled, refunded};
    const Time end = site.zone.parse("2020-05-01T00:00:00").value();
    std::minstd_rand dice;
    std::vector<orders::Order> rows;
    for (std::int64_t i = 0; i < count; ++i) {
      const auto& form = forms.at(dice() % forms.size());
      const UserId buyer{i % 100 == 0 ? ann.id : bob.id};
      rows.push_back(form.fill_as(statuses.at(dice() % statuses.size()), {1 + (i * 7919 % 1'000'003)}, buyer,
                                  end - (72min * (1 + (i / 10)))));
    }
    db.execute_plain("BEGIN");
    ASSERT_TRUE(orders::store::try_insert(db, rows));
    db.execute_plain("COMMIT");
  }

  // What a plain query finds in the owner's shops.
  std::vector<std::string> newest_where(const std::string& condition) {
    return db.query<std::string>("SELECT CONCAT(id) FROM voucher_order WHERE shop_id <> ? AND " + condition +
                                     " ORDER BY created_at DESC, id DESC",
                                 other_shop);
  }

  std::vector<std::string> on_all_pages(const std::string& query) const {
    std::vector<std::string> ids;
    for (int page = 1;; ++page) {
      const auto target = fmt::format("/admin/orders?size=50&current={}&{}", page, query);
      const Json rows = client.get(target, owner.token).data().at("rows");
      if (rows.as_array().empty()) return ids;
      for (const Json& row : rows.as_array()) ids.emplace_back(row.at("id").as_string());
    }
  }

  std::vector<std::string> in_export(const std::string& query) const {
    const Reply reply = client.get("/admin/orders.csv?" + query, owner.token);
    EXPECT_EQ(reply.status, 200);
    std::vector<std::string> ids;
    for (const std::string_view line : split(trim(reply.body), "\r\n"))
      ids.emplace_back(line.substr(1, line.find('"', 1) - 1));
    return {ids.begin() + 1, ids.end()};
  }

  // By the whole server, for this request.
  std::int64_t rows_read_for(const std::string& target, const std::string& token) {
    const auto so_far = [&] {
      std::int64_t rows = 0;
      db.stream(
          "SHOW GLOBAL STATUS WHERE Variable_name LIKE 'Handler_read_%' OR Variable_name = 'Handler_icp_attempts'",
          [&](const sql::Row& row) { rows += sql::integer_from(row.at(1)); });
      return rows;
    };
    const std::int64_t before = so_far();
    const Reply reply = client.get("/admin/" + target, token);
    EXPECT_TRUE(target.contains(".csv") ? reply.body.contains("订单号") : reply.code() == "ok") << reply.body;
    return so_far() - before;
  }

  sql::Connection db = connect();
  const std::int64_t second_shop = new_shop();
  std::vector<orders::OrderForm> forms;
};

TEST_F(LongHistory, PagesAndExportsHoldWhatAPlainQueryFinds) {
  add_orders(2000);
  const std::map<std::string, std::string> conditions{
      {"", "TRUE"},
      {"status=paid", "status = 'paid'"},
      {"status=queued", "FALSE"},
      {fmt::format("shopId={}", second_shop), fmt::format("shop_id = {}", second_shop)},
      {"voucherId=2&status=used", "voucher_id = 2 AND status = 'used'"},
      {"voucherId=4", "FALSE"},
      {"from=2020-04-25&to=2020-04-27",
       "created_at >= '2020-04-24 16:00:00' AND created_at < '2020-04-27 16:00:00'"}};
  for (const auto& [query, condition] : conditions) {
    const auto expected = newest_where(condition);
    EXPECT_EQ(expected.empty(), condition == "FALSE") << query;
    EXPECT_EQ(on_all_pages(query), expected) << query;
    EXPECT_EQ(in_export(query), expected) << query;
  }
  EXPECT_THAT(in_export(fmt::format("userId={}", bob.id)),
              testing::UnorderedElementsAreArray(newest_where(fmt::format("user_id = {}", bob.id))));
  EXPECT_EQ(count("audit_entry WHERE action = 'orders_exported'"), conditions.size() + 1);
}

TEST_F(LongHistory, ATotalSaysWhenItStopsShort) {
  add_orders(1500);
  const auto total_on = [&](int page) {
    const Json table = client.get(fmt::format("/admin/orders?size=50&current={}", page), boss).data();
    return std::pair(table.at("total").as_int64(), table.at("hasMore").as_bool());
  };
  EXPECT_THAT(total_on(1), testing::Pair(1000, true));
  EXPECT_THAT(total_on(10), testing::Pair(1450, true));
  EXPECT_THAT(total_on(11), testing::Pair(1500, false));
}

TEST_F(LongHistory, NoReportReadsIt) {
  constexpr std::int64_t orders = 70'000;
  add_orders(orders);
  db.execute(
      "INSERT INTO audit_entry (action, shop_id, subject_id, detail, created_at) "
      "SELECT 'order_redeemed', shop_id, id, '', created_at FROM voucher_order");
  // MySQL plans for an empty table until it has noticed the load, which takes it some seconds.
  db.stream("ANALYZE TABLE voucher_order, audit_entry", [](const sql::Row&) {});
  wait_for_events();

  const std::string day = "from=2020-01-10&to=2020-01-10";
  for (const std::string& target : std::vector<std::string>{
           "orders", "orders?" + day, "orders?status=refunding", "orders?status=used&shopId=1",
           "orders?voucherId=2", "orders?voucherId=4", "orders?voucherId=2&" + day, "orders?id=1",
           fmt::format("orders?userId={}", ann.id), "orders.csv?" + day, "orders.csv?status=failed", "trail",
           "shops/1/statement?" + day, "shops/1/days?" + day}) {
    for (const std::string& token : {owner.token, boss})
      EXPECT_LT(rows_read_for(target, token), orders / 10) << target;
  }
  // Pages end at 10,000 rows, but an export reaches every order, and reads each only a few times.
  EXPECT_EQ(in_export(""), newest_where("TRUE"));
  EXPECT_LT(rows_read_for("orders.csv", owner.token), orders * 15);
}

TEST_F(LongHistory, ASearchReadsOnlyTheNamesThatItFinds) {
  constexpr std::int64_t people = 3000;
  std::vector<std::int64_t> ids;
  ids.reserve(people);
  db.execute_plain("BEGIN");
  for (std::int64_t i = 0; i < people; ++i) {
    // All of these share their letters and their pairs of letters.
    ids.push_back(
        db.execute("INSERT INTO account (nick_name, created_at) VALUES (?, NOW())", fmt::format("{:012b}", i))
            .inserted_id);
  }
  accounts::store::index_names(db, list_of(ids, [](std::int64_t id) { return UserId{id}; }));
  db.execute_plain("COMMIT");
  wait_for_events();

  EXPECT_THAT(ids_in(client.get("/admin/users?q=010101010101", boss).data().at("rows")),
              testing::ElementsAre(ids.at(0b010101010101)));
  for (const char* target : {"users?q=010101010101", "users?q=nobody", "users?q=01"})
    EXPECT_LT(rows_read_for(target, boss), people / 2) << target;
}

}  // namespace
}  // namespace linli::test
