#include "core/text.hpp"
#include "support/program.hpp"
#include "support/site_fixture.hpp"

namespace linli::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

// Only the columns that the import reads, with the quirks of real installations.
constexpr std::string_view stock_database = R"sql(
SET sql_mode = '', time_zone = @@global.time_zone;
CREATE TABLE tb_user (id BIGINT UNSIGNED PRIMARY KEY, extra INT, phone VARCHAR(20), nick_name VARCHAR(64),
  icon VARCHAR(255), create_time TIMESTAMP NULL);
CREATE TABLE tb_shop_type (id BIGINT UNSIGNED PRIMARY KEY, name VARCHAR(32), icon VARCHAR(255), sort INT);
CREATE TABLE tb_shop (id BIGINT UNSIGNED PRIMARY KEY, name VARCHAR(128), type_id BIGINT, images TEXT,
  area VARCHAR(128), address VARCHAR(255), x DOUBLE, y DOUBLE, avg_price BIGINT, sold INT(10) ZEROFILL,
  comments INT(10) ZEROFILL, score INT(2) ZEROFILL, open_hours VARCHAR(32), create_time TIMESTAMP NULL,
  update_time TIMESTAMP NULL);
CREATE TABLE tb_voucher (id BIGINT UNSIGNED PRIMARY KEY, shop_id BIGINT, title VARCHAR(255), sub_title VARCHAR(255),
  rules TEXT, pay_value BIGINT, actual_value BIGINT, type TINYINT, status TINYINT, create_time TIMESTAMP NULL);
CREATE TABLE tb_seckill_voucher (voucher_id BIGINT UNSIGNED PRIMARY KEY, stock INT, create_time TIMESTAMP NULL,
  begin_time TIMESTAMP NULL, end_time TIMESTAMP NULL);
CREATE TABLE tb_voucher_order (id BIGINT PRIMARY KEY, user_id BIGINT, voucher_id BIGINT, status TINYINT,
  create_time TIMESTAMP NULL, pay_time TIMESTAMP NULL, use_time TIMESTAMP NULL, refund_time TIMESTAMP NULL);
INSERT INTO tb_user SELECT seq, 0, 19900000000 + seq + 100, CONCAT('邻居😀', seq), NULL, NULL FROM seq_1_to_1200;
INSERT INTO tb_shop_type VALUES (1, '好吃的', '/types/a.png', 1), (11, '书店', '/types/b.png', 11);
INSERT INTO tb_shop VALUES (3, '旧书摊', 11, 'a.jpg,', NULL, '河边', 120.149192, 30.316078, NULL, 4215, 9, 7,
  ' 10:00-22:00', '2021-12-22 18:10:39', '2022-01-13 17:32:19');
INSERT INTO tb_voucher VALUES (1, 3, '代金券', NULL, 'a\\nb', 4750, 5000, 0, 1, NULL),
  (2, 3, '秒杀券', NULL, NULL, 80, 100, 1, 1, NULL);
INSERT INTO tb_seckill_voucher VALUES (2, 3, NULL, '2022-01-01 10:00:00', '2037-01-01 10:00:00');
INSERT INTO tb_voucher_order VALUES (9007199254740993, 1, 2, 1, NULL, NULL, NULL, NULL),
  (2, 2, 2, 4, NULL, NULL, NULL, NULL), (3, 1, 1, 2, NULL, '2022-02-02 08:00:00', '0000-00-00', NULL)
)sql";

class Import : public SiteTest {
 protected:
  Import() {
    for (const std::string_view statement : split(stock_database, ";\n")) source.execute_plain(statement);
  }

  Finished import() { return run_linli(on(site.settings, {"import", "hmdp", "--from-mysql", source_url})); }
  Json stock_left() { return client.get("/voucher/list/3").data().at(1).at("stock"); }

  const std::string source_url = new_database_url();
  sql::Connection source = sql::open_database(sql::Address::parse(source_url), 30s, sql::IfMissing::create);
};

TEST_F(Import, KeepsIdsAndValuesAndShowsOnARunningSite) {
  ASSERT_EQ(client.get("/shop/3").code(), "not_found");
  client.get("/shop-type/list");
  const Finished run = import();
  EXPECT_EQ(run.exit_code, 0) << run.errors;
  EXPECT_THAT(run.output, ContainsRegex("users +1200 +0 +0\n"));
  EXPECT_THAT(run.errors, HasSubstr("users: 1200 of 1200"));

  ASSERT_TRUE(eventually([&] { return count("outbox") == 0; }));
  EXPECT_EQ(
      client.get("/shop/3").data(),
      parse_json(R"({"id":3,"name":"旧书摊","typeId":11,"images":"a.jpg,","address":"河边","x":120.149192,)"
                 R"("y":30.316078,"sold":4215,"comments":9,"score":7,"openHours":" 10:00-22:00",)"
                 R"("createTime":"2021-12-22T18:10:39","updateTime":"2022-01-13T17:32:19"})"));
  EXPECT_TRUE(eventually([&] { return client.get("/shop-type/list").data().at(0).at("name") == "好吃的"; }));
  EXPECT_EQ(client.get("/voucher/list/3").data().at(0).at("rules"), "a\\nb");
  EXPECT_EQ(stock_left(), 3);
  EXPECT_EQ(
      count("voucher_order WHERE status = 'paid' AND paid_at = '2022-02-02 00:00:00' AND used_at IS NULL"),
      1);

  const std::string first = log_in("19900000101");
  EXPECT_EQ(client.get("/user/me", first).data(), parse_json(R"({"id":1,"nickName":"邻居😀1","icon":""})"));
  EXPECT_EQ(status_of("9007199254740993", first), "reserved");
  EXPECT_EQ(client.buy(2, first).code(), "already_ordered");
  EXPECT_EQ(client.buy(2, log_in("19900000102")).code(), "ok");
}

TEST_F(Import, RepeatedTakesOnlyWhatIsNewAndUndoesNothing) {
  import();
  client.put("/shop", admin(), R"({"id":3,"name":"新书店"})");
  ASSERT_EQ(client.buy(2, log_in("13800000000")).code(), "ok");
  EXPECT_THAT(import().output, ContainsRegex("users +0 +1200 +0\n.*shops +0 +1 +0\n.*orders +0 +3 +0\n"));
  EXPECT_EQ(stock_left(), 2);

  source.execute_plain(
      "INSERT INTO tb_voucher_order (id, user_id, voucher_id, status) VALUES (4, 7, 2, 1), (5, 8, 2, 1)");
  source.execute_plain("UPDATE tb_seckill_voucher SET stock = 1");
  source.execute_plain("UPDATE tb_shop SET area = '别处'");
  const Finished run = import();
  EXPECT_THAT(run.output, ContainsRegex("orders +2 +3 +0\n"));
  EXPECT_THAT(run.output, HasSubstr("tb_shop 3 not taken: it has changed in the source"));
  EXPECT_EQ(stock_left(), 1);
  EXPECT_EQ(client.get("/shop/3").data().at("name"), "新书店");
  EXPECT_EQ(run_linli(on(site.settings, {"audit"})).exit_code, 0);
}

TEST_F(Import, GivesTheReasonForEachRowThatItCannotTake) {
  ASSERT_EQ(new_shop(), 1);
  log_in("19900000106");
  for (
      const char* damage :
      {"UPDATE tb_user SET phone = '15,12345678' WHERE id = 5",
       "INSERT INTO tb_shop (id, name, type_id, address, x, y) VALUES (1, 'a', 11, 'b', 1, 1), (4, 'a', 11, 'b', 1, 99)",
       ("INSERT INTO tb_voucher (id, shop_id, title, pay_value, actual_value, type, status) "
        "VALUES (3, 1, 'a', 1, 1, 0, 1), (4, 3, 'a', 1, 1, 1, 1), (5, 3, 'a', 1, 1, 1, 1)"),
       "INSERT INTO tb_seckill_voucher VALUES (5, 1, NULL, '0000-00-00', '0000-00-00')",
       "UPDATE tb_seckill_voucher SET stock = -9 WHERE voucher_id = 2",
       "INSERT INTO tb_voucher_order (id, user_id, voucher_id, status) VALUES (9007199254740994, 1, 2, 1), (6, 5, 1, 1)"}) {
    source.execute_plain(damage);
  }
  std::vector<std::string> reports = import().lines();
  std::erase_if(reports, [](const std::string& line) { return !line.starts_with("tb_"); });
  EXPECT_THAT(
      reports,
      testing::ElementsAre(
          "tb_user 5 not taken: phone is not a mobile number",
          HasSubstr("tb_user 6 not taken: its phone already belongs to user"),
          "tb_shop_type 1 not taken: Linli has shops of the type '美食' under that id",
          "tb_shop 1 not taken: Linli has a row of its own with that id",
          "tb_shop 4 not taken: y is 99, outside -85 to 85",
          "tb_voucher 3 not taken: its shop_id is 1, which is missing from tb_shop or was not taken",
          "tb_voucher 4 not taken: it is a flash sale with no row in tb_seckill_voucher",
          "tb_voucher 5 not taken: begin_time is NULL or a zero date",
          HasSubstr("tb_voucher_order 6 not taken: its user_id is 5"),
          "tb_voucher_order 9007199254740994 not taken: user 1 already has a live order in that flash sale",
          HasSubstr("tb_seckill_voucher 5 not taken")));
  EXPECT_TRUE(eventually([&] { return client.get("/shop/3").code() == "ok"; }));
  EXPECT_EQ(stock_left(), 0);
}

TEST_F(Import, WritesNothingFromASourceThatIsNotAStockDatabase) {
  source.execute_plain("DROP TABLE tb_voucher_order");
  const Finished run = import();
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.errors, HasSubstr("tb_voucher_order"));
  EXPECT_EQ(count("account"), 0);
}

}  // namespace
}  // namespace linli::test
