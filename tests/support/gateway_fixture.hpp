#pragma once

#include <gmock/gmock.h>

#include <boost/json/serialize.hpp>

#include "rig/alipay_gateway.hpp"
#include "rig/wechat_gateway.hpp"
#include "support/books.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {

struct Gateways {
  WechatGateway wechat;
  AlipayGateway alipay;
};

// A site that is paid through the imitations, which follow its clock. Their notices are lost unless a test
// delivers them. Its books must be in order at the end.
class GatewayTest : protected Gateways, public TradeTest {
 protected:
  // User-Agents.
  static constexpr const char* on_a_phone = "Mozilla/5.0 (iPhone) Mobile/15E148 Safari/604.1";
  static constexpr const char* on_a_desktop = "Mozilla/5.0 (Windows NT 10.0) Chrome/130.0";
  static constexpr const char* in_wechat = "Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0.50";

  explicit GatewayTest(const std::function<app::Settings(Gateways&)>& set_up) : TradeTest(set_up(*this)) {
    wechat.follow(site.clock);
    alipay.follow(site.clock);
  }

  void TearDown() override { EXPECT_THAT(faults_in_books(connect()), testing::IsEmpty()); }

  // Ann's. `more` is further JSON members, each after a comma.
  Reply begin_paying(const std::vector<std::string>& orders, std::string_view browser = on_a_phone,
                     const std::string& more = "") const {
    return client.call(
        {.method = "POST",
         .target = "/payment",
         .token = ann.token,
         .body = fmt::format(R"({{"orderIds":{}{}}})",
                             boost::json::serialize(boost::json::array(orders.begin(), orders.end())), more),
         .headers = fmt::format("user-agent: {}\r\nX-Forwarded-For: 203.0.113.7\r\n", browser)});
  }

  std::vector<std::string> orders_of(std::int64_t voucher, int count) const {
    std::vector<std::string> ids(count);
    for (std::string& id : ids) id = order(ann, voucher).text();
    return ids;
  }

  // Whether the condition comes true while the clock is moved on, a hundred times as fast as it runs.
  template <class Condition>
  [[nodiscard]] bool in_time(Condition condition) {
    return eventually([&] {
      if (condition()) return true;
      pass(1s);
      return false;
    });
  }

  [[nodiscard]] bool in_time_becomes(const std::string& id, std::string_view status) {
    return in_time(
        [&] { return count(fmt::format("voucher_order WHERE id = {} AND status = '{}'", id, status)) == 1; });
  }

  // The first of that kind that is not resolved, or null.
  Json problem_of(std::string_view kind) const {
    const Json table = client.get("/admin/money/problems", boss).data();
    for (const Json& problem : table.at("rows").as_array()) {
      if (problem.at("kind").as_string() == kind) return problem;
    }
    return nullptr;
  }
};

}  // namespace linli::test
