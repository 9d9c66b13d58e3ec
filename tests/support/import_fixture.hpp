#pragma once

#include "core/text.hpp"
#include "support/program.hpp"
#include "support/site_fixture.hpp"

namespace linli::test {

// Only the columns that the import reads, with the quirks of real installations.
inline constexpr std::string_view hmdp_database = R"sql(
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
INSERT INTO tb_user SELECT seq, 0, 19900000000 + seq + 100, CONCAT('邻居😀', seq), NULL, NULL FROM {};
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
    const std::string script = fmt::format(hmdp_database, sequence_to(1200));
    for (const std::string_view statement : split(script, ";\n")) source.execute_plain(statement);
  }

  Finished import(Arguments more = {}) {
    more.insert(more.begin(),
                {"import", "hmdp", "--from-mysql", source_url, "--pictures", site.settings.pictures});
    return run_linli(on(site.settings, std::move(more)));
  }

  Json stock_left() { return client.get("/voucher/list/3").data().at(1).at("stock"); }

  const std::string source_url = new_database_url();
  sql::Connection source = sql::open_database(sql::Address::parse(source_url), 30s, sql::IfMissing::create);
};

}  // namespace linli::test
