#include "support/trade_fixture.hpp"
#include "core/random.hpp"
#include "shops/merchants/ownership.hpp"

namespace linli::test {

TradeTest::TradeTest(const app::Settings& settings) : SocialTest(settings) {}

Person TradeTest::hire(const std::string& phone, std::int64_t at, staff::Role role) {
  Person hired = person(log_in(phone));
  appoint(hired, at, role);
  return hired;
}

void TradeTest::appoint(const Person& hired, std::int64_t at, staff::Role role) const {
  sql::Connection db = connect();
  if (role == staff::Role::owner) {
    merchants::hand_over(db, {at}, {hired.id});
  } else {
    merchants::store::add_cashier(db, {at}, {hired.id});
  }
}

std::int64_t TradeTest::new_branch(const std::string& name, double latitude) const {
  const std::int64_t id =
      client
          .post("/shop", boss,
                fmt::format(R"({{"name":"{}","typeId":1,"address":"二号路","x":120.15,"y":{}}})", name,
                            latitude))
          .number();
  EXPECT_EQ(
      client.put(fmt::format("/admin/shops/{}/merchant", id), boss, R"({"merchantId":1,"reason":"分店"})")
          .code(),
      "ok");
  return id;
}

Reply TradeTest::set_status(std::int64_t of, std::string_view status) const {
  return client.put(fmt::format("/admin/shops/{}/status", of), boss,
                    fmt::format(R"({{"status":"{}","reason":"核实"}})", status));
}

std::int64_t TradeTest::new_voucher(const std::string& more) const {
  return client
      .post(
          "/voucher", owner.token,
          fmt::format(R"({{"shopId":{},"title":"十元券","payValue":800,"actualValue":1000{}}})", shop, more))
      .number();
}

Reply TradeTest::replace_terms(std::int64_t sale, const std::string& members) const {
  return client.put(fmt::format("/voucher/{}", sale), owner.token,
                    fmt::format(R"({{"title":"券","actualValue":1000{}{}{}}})", members,
                                time_member("beginTime", -1h), time_member("endTime", 1h)));
}

std::string TradeTest::time_member(std::string_view name, Millis later) const {
  return fmt::format(R"(,"{}":"{}")", name, site.zone.format(site.clock.now() + later));
}

Reply TradeTest::order(const Person& buyer, std::int64_t voucher, const std::string& more) const {
  return client.post("/voucher-order", buyer.token, fmt::format(R"({{"voucherId":{}{}}})", voucher, more));
}

Reply TradeTest::ask(const Person& buyer, const std::string& order, std::string_view step) const {
  return client.post(fmt::format("/voucher-order/{}/{}", order, step), buyer.token);
}

Json TradeTest::view(const Person& buyer, const std::string& order) const {
  return client.get("/voucher-order/" + order, buyer.token).data();
}

std::string TradeTest::code_of(const Person& buyer, const std::string& order) const {
  return std::string(view(buyer, order).at("code").as_string());
}

std::string TradeTest::paid_order(const Person& buyer, std::int64_t voucher) const {
  std::string id = order(buyer, voucher).text();
  EXPECT_EQ(ask(buyer, id, "pay").code(), "ok");
  return id;
}

Call TradeTest::redemption(const Person& clerk, const std::string& code, const std::string& request_id) {
  return {"POST", "/redeem", clerk.token,
          fmt::format(R"({{"code":"{}","requestId":"{}"}})", code,
                      request_id.empty() ? random_token() : request_id)};
}

Reply TradeTest::redeem(const Person& clerk, const std::string& code, const std::string& request_id) const {
  return client.call(redemption(clerk, code, request_id));
}

bool TradeTest::becomes(const std::string& order, std::string_view status) const {
  return eventually([&] {
    return count(fmt::format("voucher_order WHERE id = {} AND status = '{}'", order, status)) == 1;
  });
}

std::vector<std::string> TradeTest::told(const Person& reader) const {
  const Json inbox = client.get("/notifications?size=50", reader.token).data();
  std::vector<std::string> kinds;
  for (const Json& notice : inbox.as_array()) kinds.emplace(kinds.begin(), notice.at("kind").as_string());
  return kinds;
}

}  // namespace linli::test
