#include "support/import_fixture.hpp"

namespace linli::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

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
                 R"("createTime":"2021-12-22T18:10:39","updateTime":"2022-01-13T17:32:19","revision":1,)"
                 R"("status":"open","week":[{"days":[1,2,3,4,5,6,7],"opens":600,"closes":1320}]})"));
  EXPECT_TRUE(eventually([&] { return client.get("/shop-type/list").data().at(0).at("name") == "好吃的"; }));
  EXPECT_EQ(client.get("/voucher/list/3").data().at(0).at("rules"), "a\nb");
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

TEST_F(Import, NamesTheTablesThatItHasNoPlaceFor) {
  source.execute_plain("CREATE TABLE `tb_points ``log``` AS SELECT id FROM tb_voucher_order");
  source.execute_plain("CREATE TABLE tb_unused (id INT)");
  const Finished run = import();
  EXPECT_THAT(run.output, HasSubstr("tb_points `log` (3 rows) not taken"));
  EXPECT_THAT(run.output, ContainsRegex("other tables +0 +0 +3\n"));
  EXPECT_THAT(run.output, testing::Not(HasSubstr("tb_unused")));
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
  EXPECT_EQ(stock_left(), 0) << "of three units, one was sold here and two there";
  EXPECT_EQ(client.get("/shop/3").data().at("name"), "新书店");
  EXPECT_EQ(run_linli(on(site.settings, {"audit"})).exit_code, 0);
}

TEST_F(Import, GivesAnAdminMadeBeforehandTheirOldAccount) {
  log_in("19900000101", true);
  EXPECT_THAT(import().output, ContainsRegex("users +1200 +0 +0\n"));
  EXPECT_EQ(client.get("/user/me", log_in("19900000101")).data().at("id"), 1);
  EXPECT_EQ(count("account WHERE id = 1 AND is_admin"), 1);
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
