#pragma once

#include "trade/payments/provider.hpp"

namespace linli::payments {

// For the demo: everything is paid and refunded at once, with no money, and so with no bill.
class Sandbox : public Provider {
 public:
  Traits traits() const override { return {.name = "sandbox", .is_instant = true, .most_orders = 500}; }

  Result<WayToPay> start(const Payment&, const Invitation&) const override { return WayToPay{}; }
  Trade query(const Payment& payment) const override {
    return {.state = Trade::State::paid, .amount = payment.amount, .trade_no = "s" + payment.number};
  }
  void close(const Payment&) const override {}
  Outcome refund(const Payment&, const Transfer&) const override { return {}; }

  std::optional<Notice> read_notice(const http::Request&) const override { return std::nullopt; }
  http::Response answer_notice(bool) const override {
    return {.content_type = "text/plain", .body = "failure"};
  }

  bool fetch_bill(Day, const std::function<void(std::string_view)>&) const override { return false; }
  Result<> read_bill(std::string_view, const std::function<void(const BillLine&)>&) const override {
    return refuse("no_bill", "沙盒支付没有账单", "The sandbox has no bills");
  }
};

}  // namespace linli::payments
