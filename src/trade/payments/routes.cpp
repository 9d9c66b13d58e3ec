#include "common/module/access.hpp"
#include "core/lists.hpp"
#include "platform/json/fields.hpp"
#include "trade/payments/module.hpp"
#include "trade/payments/problems.hpp"

namespace linli::payments {
namespace {

using http::Caller;

constexpr std::size_t most_orders_asked = 500;

struct Choice {
  std::optional<json::Text<1, 16>> method;
  std::optional<json::Text<1, 128>> code;
};
BOOST_DESCRIBE_STRUCT(Choice, (), (method, code))

struct ForOrders : Choice {
  std::vector<OrderId> order_ids;
};
BOOST_DESCRIBE_STRUCT(ForOrders, (Choice), (order_ids))

struct ForOrder : Choice {
  OrderId id;
};
BOOST_DESCRIBE_STRUCT(ForOrder, (Choice), (id))

struct RefundWish {
  OrderId id;
  std::optional<Money> refund_value;  // What the buyer saw. They are given no other amount.
};
BOOST_DESCRIBE_STRUCT(RefundWish, (), (id, refund_value))

struct ProblemFilter : http::Paging {
  std::optional<bool> resolved;
};
BOOST_DESCRIBE_STRUCT(ProblemFilter, (http::Paging), (resolved))

struct Resolution {
  ProblemId id;
  json::Text<1, 255> reason;
};
BOOST_DESCRIBE_STRUCT(Resolution, (), (id, reason))

// A program that is no browser is taken for a phone's.
Scene scene_of(std::string_view user_agent) {
  if (user_agent.contains("MicroMessenger")) return Scene::wechat;
  const bool is_desktop =
      user_agent.starts_with("Mozilla/") && !user_agent.contains("Mobi") && !user_agent.contains("Android");
  return is_desktop ? Scene::desktop : Scene::mobile;
}

Task<Result<std::optional<PayAt>>> pay(Service& payments, const Caller& caller, Choice choice,
                                       std::vector<OrderId> ids) {
  if (ids.empty() || ids.size() > most_orders_asked)
    co_return refuse_field("orderIds", "必须有 1 到 500 个订单", "must have from 1 to 500 orders");
  Wish wish{.buyer = *caller.user,
            .orders = distinct(std::move(ids)),
            .method = json::value_if_given(choice.method),
            .code = json::value_if_given(choice.code),
            .scene = scene_of(caller.request.header("User-Agent")),
            .client_ip = caller.client_ip()};
  co_return co_await payments.pay(std::move(wish));
}

void add_paying_routes(http::Routes& routes, Parts& parts) {
  routes.add({"POST", "/payment", Access::user,
              "Gives what it takes to pay for orders of mine, or nothing if they are paid",
              http::Trait::reads_headers},
             [&](const Caller& caller, const ForOrders& in) {
               return pay(parts.service, caller, in, in.order_ids);
             });
  routes.add(
      {"POST", "/voucher-order/{id}/pay", Access::user, "The same for one order", http::Trait::reads_headers},
      [&](const Caller& caller, const ForOrder& in) { return pay(parts.service, caller, in, {in.id}); });
  routes.add({"GET", "/payment/{id}", Access::user, "How a payment of mine stands"},
             [&](const Caller& caller, const http::One<PaymentId>& in) {
               return parts.service.find(*caller.user, in.id);
             });
  routes.add(
      {"POST", "/payment/notice", Access::anyone, "For Alipay's signed notices", http::Trait::raw_body},
      [&](const Caller& caller, const http::NoInput&) {
        return parts.watcher.answer_notice("alipay", caller.request);
      });
  routes.add({"POST", "/payment/notice/wechat", Access::anyone, "For WeChat Pay's signed notices",
              http::Trait::raw_body},
             [&](const Caller& caller, const http::NoInput&) {
               return parts.watcher.answer_notice("wechat", caller.request);
             });
}

void add_refund_routes(http::Routes& routes, const Runtime& runtime, Refunds& refunds) {
  routes.add({"POST", "/voucher-order/{id}/refund", Access::user,
              "Have the unused part of a paid order of mine refunded"},
             [&](const Caller& caller, const RefundWish& in) {
               return refunds.request(*caller.user, in.id, in.refund_value);
             });
  routes.add(
      {"POST", "/admin/orders/{id}/refunded", Access::book_reader,
       "Record that a refunding order's money was returned by hand; an owner can, if it was paid at the counter"},
      [&](const Caller& caller, const http::One<OrderId>& in) {
        return refunds.confirm_by_hand(*caller.user, in.id);
      });

  routes.add({"GET", "/admin/money/problems", Access::finance, "The money that needs a person, newest first"},
             [&](const Caller& caller, const ProblemFilter& in) {
               return runtime.reports.read(
                   *caller.user, [&](sql::Connection& db) -> Result<sql::Table<problems::Listed>> {
                     return problems::table(db, in.resolved.value_or(false), runtime.page(in, 20));
                   });
             });
  routes.add({"POST", "/admin/money/problems/{id}/resolve", Access::finance,
              "Record that one has been dealt with by hand"},
             [&](const Caller& caller, const Resolution& in) {
               return refunds.resolve(*caller.user, in.id, in.reason.value);
             });
  routes.add({"POST", "/admin/money/problems/{id}/retry", Access::finance, "Ask the provider again"},
             [&](const Caller&, const http::One<ProblemId>& in) { return refunds.retry(in.id); });
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Parts& parts) {
  add_paying_routes(routes, parts);
  add_refund_routes(routes, runtime, parts.refunds);
}

}  // namespace linli::payments
