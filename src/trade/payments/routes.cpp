#include "platform/http/routes.hpp"
#include "trade/orders/service.hpp"

namespace linli::trade {
namespace {

struct Code {
  json::Text<1, 64> code;
};
BOOST_DESCRIBE_STRUCT(Code, (), (code))

struct Redemption : Code {
  std::optional<json::Text<1, 64>> request_id;
};
BOOST_DESCRIBE_STRUCT(Redemption, (Code), (request_id))

Task<http::Response> answer_notice(Treasury& treasury, const http::Request& request) {
  // Alipay repeats a notice until it reads exactly this word.
  const bool accepted = co_await treasury.accept_notice(request.body);
  co_return http::Response{.content_type = "text/plain", .body = accepted ? "success" : "failure"};
}

}  // namespace

void add_routes(http::Routes& routes, Service& trade, Till& till) {
  using http::Access;
  using http::Caller;
  using OneOrder = http::One<OrderId>;

  routes.add({"POST", "/voucher-order/{id}/pay", Access::user,
              "Gives the address at which to pay, or nothing if it is paid"},
             [&](const Caller& caller, const OneOrder& in) { return trade.pay(*caller.user, in.id); });

  routes.add(
      {"POST", "/voucher-order/{id}/cancel", Access::user, "Cancel an unpaid or reserved order of mine"},
      [&](const Caller& caller, const OneOrder& in) { return trade.cancel(*caller.user, in.id); });

  routes.add(
      {"POST", "/voucher-order/{id}/refund", Access::user, "Have a paid, unused order of mine refunded"},
      [&](const Caller& caller, const OneOrder& in) { return trade.refund(*caller.user, in.id); });

  routes.add(
      {"POST", "/admin/orders/{id}/refunded", Access::admin,
       "Record that a refunding order's money was returned by hand"},
      [&](const Caller& caller, const OneOrder& in) { return trade.confirm_refund(*caller.user, in.id); });

  routes.add({"POST", "/payment/notice", Access::anyone, "For the payment provider's signed notices",
              http::Trait::raw_body},
             [&](const Caller& caller, const http::NoInput&) {
               return answer_notice(trade.treasury(), caller.request);
             });

  routes.add(
      {"GET", "/redeem/{code}", Access::staff, "The order behind a code, or why it cannot be redeemed"},
      [&](const Caller& caller, const Code& in) { return till.look_up(*caller.user, in.code.value); });

  routes.add(
      {"POST", "/redeem", Access::staff, "Redeem a code; a repeat with the same requestId succeeds again"},
      [&](const Caller& caller, const Redemption& in) {
        return till.redeem(*caller.user, in.code.value, json::value_if_given(in.request_id));
      });
}

}  // namespace linli::trade
