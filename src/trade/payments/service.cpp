#include "trade/payments/service.hpp"

#include <fmt/format.h>

#include "core/lists.hpp"
#include "trade/orders/store.hpp"
#include "trade/payments/attempts.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::payments {
namespace {

// The app's page that repeats the request with the code.
constexpr std::string_view after_sign_in = "/app/pay/wechat";

std::string subject_of(sql::Connection& db, const std::vector<orders::Order>& orders) {
  const std::string title = vouchers::store::terms_at(db, orders.front().bought()).title;
  return orders.size() == 1 ? title : fmt::format("共{}件 {}", orders.size(), title);
}

}  // namespace

Task<Result<std::optional<PayAt>>> Service::pay(Wish wish) {
  if (const auto stored = co_await check_stored(wish.buyer, wish.orders); !stored)
    co_return std::unexpected(stored.error());
  const auto chosen = provider_for(wish);
  if (!chosen) co_return std::unexpected(chosen.error());
  const Provider* provider = *chosen;

  std::optional<std::string> sign_in_url;
  if (provider != nullptr && wish.scene == Scene::wechat) sign_in_url = provider->sign_in_url(after_sign_in);
  std::optional<std::string> payer;
  if (!sign_in_url) {
    payer = wish.client_ip;
  } else if (wish.code) {
    payer = co_await gateway_.calls.run([&] { return provider->payer_for(*wish.code); });
  }

  auto opened =
      co_await runtime_.sql.transaction([&](sql::Connection& db) { return open(db, wish, provider, payer); });
  if (!opened) co_return std::unexpected(opened.error());
  if (!*opened) co_return std::nullopt;
  PayAt reply = (*opened)->reply;
  if (!payer) {
    reply.sign_in_url = sign_in_url;
    co_return reply;
  }
  auto started = co_await start(*provider, std::move(**opened), *payer);
  const bool has_paid_only_some = started && !*started && reply.order_ids.size() < wish.orders.size();
  if (has_paid_only_some) co_return co_await pay(std::move(wish));
  co_return started;
}

Result<const Provider*> Service::provider_for(const Wish& wish) const {
  if (gateway_.providers.empty()) return nullptr;
  if (wish.method && gateway_.find(*wish.method) == nullptr)
    return refuse_field("method", "不是本站支持的支付方式", "is not a way to pay on this site");
  for (const auto& provider : gateway_.providers) {
    const Traits traits = provider->traits();
    if ((!wish.method || wish.method == traits.name) &&
        (traits.works_in_wechat || wish.scene != Scene::wechat))
      return provider.get();
  }
  return refuse("open_in_browser", "微信内无法使用该支付方式，请在浏览器中打开本页",
                "That way to pay does not work inside WeChat; open this page in a browser");
}

Task<Result<>> Service::check_stored(UserId buyer, std::vector<OrderId> ids) {
  const auto stored =
      co_await runtime_.sql.read([&](sql::Connection& db) { return orders::store::find_all(db, ids); });
  for (const OrderId id : ids) {
    const auto order = std::ranges::find(stored, id, &orders::Order::id);
    if (order != stored.end() && order->user_id == buyer) continue;
    if (auto found = co_await orders_.wait_until_stored(buyer, id); !found) co_return found;
  }
  co_return Result<>();
}

Result<std::optional<Service::Opened>> Service::open(sql::Connection& db, const Wish& wish,
                                                     const Provider* provider,
                                                     const std::optional<std::string>& payer) const {
  const Time now = runtime_.clock.now();
  const auto basket = attempts::fill(db, wish.orders, provider, now);
  if (!basket) return std::unexpected(basket.error());
  if (basket->orders.empty()) return std::nullopt;
  Opened opened{.reply = {.method = std::string(provider->traits().name),
                          .amount = basket->total(),
                          .order_ids = list_of(basket->orders, &orders::Order::id)},
                .subject = subject_of(db, basket->orders)};
  if (!payer) return opened;

  const auto payment = attempts::open(db, *basket, provider->traits(), wish.scene, *payer, now);
  if (!payment) return std::unexpected(payment.error());
  opened.payment = *payment;
  opened.reply.id = payment->id;
  opened.reply.deadline = payment->deadline;
  return opened;
}

Task<Result<std::optional<PayAt>>> Service::start(const Provider& provider, Opened opened,
                                                  std::string payer) {
  const Payment payment = opened.payment.value();
  PayAt& reply = opened.reply;
  const Invitation invitation{
      .subject = opened.subject,
      .return_path = reply.order_ids.size() == 1
                         ? fmt::format("/app/orders/{}", reply.order_ids.front().value)
                         : fmt::format("/app/payments/{}", payment.id.value),
      .payer = std::move(payer)};
  const Result<WayToPay> way =
      co_await gateway_.calls.run([&] { return provider.start(payment, invitation); });
  if (way && !provider.traits().is_instant) {
    static_cast<WayToPay&>(reply) = *way;
    co_return reply;
  }

  // A refusal may mean that it has been paid, and that the notice is still on its way.
  const Trade trade = co_await gateway_.calls.run([&] { return provider.query(payment); });
  const bool is_paid = co_await runtime_.sql.transaction([&](sql::Connection& db) {
    const Time now = runtime_.clock.now();
    if (trade.state == Trade::State::paid)
      return settling_.take_money(db, payment.id, trade, provider.traits(), now);
    store::begin_closing(db, reply.order_ids, now);
    return false;
  });
  if (is_paid || way) co_return std::nullopt;
  co_return std::unexpected(way.error());
}

Task<Result<PaymentView>> Service::find(UserId buyer, PaymentId id) {
  return runtime_.sql.read([=](sql::Connection& db) -> Result<PaymentView> {
    const auto payment = store::find(db, id);
    const auto ids = list_of(store::lines_of(db, id), &Line::order_id);
    if (!payment || orders::store::find(db, ids.at(0)).value().user_id != buyer)
      return refuse("not_found", "没有这笔支付", "You have no such payment");
    return PaymentView{.id = id,
                       .state = payment->state,
                       .method = payment->provider,
                       .amount = payment->amount,
                       .deadline = payment->deadline,
                       .order_ids = ids};
  });
}

}  // namespace linli::payments
