#include "common/module/access.hpp"
#include "trade/payments/module.hpp"

namespace linli::payments {
namespace {

struct RefundWish {
  OrderId id;
  std::optional<Money> refund_value;  // What the buyer saw. They are given no other amount.
};
BOOST_DESCRIBE_STRUCT(RefundWish, (), (id, refund_value))

Task<http::Response> answer_notice(Service& payments, const http::Request& request) {
  // Alipay repeats a notice until it reads exactly this word.
  const bool accepted = co_await payments.accept_notice(request.body);
  co_return http::Response{.content_type = "text/plain", .body = accepted ? "success" : "failure"};
}

}  // namespace

void add_routes(http::Routes& routes, Service& payments, Refunds& refunds) {
  using http::Caller;
  using OneOrder = http::One<OrderId>;
  routes.add({"POST", "/voucher-order/{id}/pay", Access::user,
              "Gives the address at which to pay, or nothing if it is paid"},
             [&](const Caller& caller, const OneOrder& in) { return payments.pay(*caller.user, in.id); });
  routes.add(
      {"POST", "/payment/notice", Access::anyone, "For the payment provider's signed notices",
       http::Trait::raw_body},
      [&](const Caller& caller, const http::NoInput&) { return answer_notice(payments, caller.request); });
  routes.add({"POST", "/voucher-order/{id}/refund", Access::user,
              "Have the unused part of a paid order of mine refunded"},
             [&](const Caller& caller, const RefundWish& in) {
               return refunds.request(*caller.user, in.id, in.refund_value);
             });
  routes.add(
      {"POST", "/admin/orders/{id}/refunded", Access::merchant,
       "Record that a refunding order's money was returned by hand; an owner can, if it was paid at the counter"},
      [&](const Caller& caller, const OneOrder& in) { return refunds.confirm_by_hand(*caller.user, in.id); });
}

}  // namespace linli::payments
