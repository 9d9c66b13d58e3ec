#include "trade/payments/attempts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/lists.hpp"
#include "platform/crypto/digest.hpp"
#include "trade/ledger/store.hpp"
#include "trade/ledger/terms.hpp"
#include "trade/orders/steps.hpp"
#include "trade/orders/store.hpp"
#include "trade/payments/store.hpp"

namespace linli::payments::attempts {
namespace {

using orders::Order;

// Providers take no expiry that is less than a minute away.
constexpr Millis shortest_time_to_pay = std::chrono::seconds{75};
// What someone gets who begins to pay later than that.
constexpr Millis last_call = std::chrono::minutes{2};
constexpr std::size_t most_attempts = 30;

std::unexpected<Refusal> too_late() {
  return refuse("order_expired", "订单已超时", "The time to pay has passed");
}

// Keeps the orders of the first one's merchant.
Result<> narrow_to_one_merchant(sql::Connection& db, Basket& basket) {
  const MerchantId merchant = ledger::merchant_of(db, basket.orders.front().shop_id);
  basket.sub_merchant = ledger::terms_of(db, merchant).sub_merchant;
  if (!basket.sub_merchant)
    return refuse("merchant_not_ready", "该商户尚未开通微信收款", "This merchant cannot take WeChat Pay yet");
  std::erase_if(basket.orders,
                [&](const Order& order) { return ledger::merchant_of(db, order.shop_id) != merchant; });
  return {};
}

// Gives the time until which the provider is to take the money.
Result<Time> make_time_to_pay(sql::Connection& db, const Basket& basket, store::Attempt& attempt, Time now) {
  const Time due = std::ranges::min(list_of(basket.orders, &Order::due_at)).value();
  if (due - now >= shortest_time_to_pay) return due;
  if (store::had_last_call(db, list_of(basket.orders, &Order::id))) return too_late();
  attempt.is_last_call = true;
  for (Order order : basket.orders) {
    order.due_at = std::max(order.due_at.value(), now + last_call);
    orders::store::set_times(db, order);
  }
  return now + last_call;
}

}  // namespace

Money Basket::total() const {
  Money sum;
  for (const Order& order : orders) sum.fen += order.pay_value.fen;
  return sum;
}

Result<Basket> fill(sql::Connection& db, const std::vector<OrderId>& ids, const Provider* provider,
                    Time now) {
  using orders::Status;
  Basket basket;
  for (const Order& order : orders::store::lock_all(db, ids)) {
    if (order.status == Status::paid || order.status == Status::used) continue;
    if (order.status != Status::unpaid) return orders::refusal_in(order.status);
    if (order.is_overdue(now)) return too_late();
    basket.orders.push_back(order);
  }
  if (basket.orders.empty()) return basket;
  if (provider == nullptr) {
    return refuse("no_online_payment", "本站已停用在线支付，请取消后重新下单",
                  "This site no longer takes payment online; cancel and order again");
  }
  const Traits traits = provider->traits();
  if (traits.freeze) LINLI_TRY(narrow_to_one_merchant(db, basket));
  basket.orders.resize(std::min(basket.orders.size(), traits.most_orders));
  while (basket.orders.size() > 1 && basket.total().fen > Money::max_fen) basket.orders.pop_back();
  return basket;
}

Result<Payment> open(sql::Connection& db, const Basket& basket, const Traits& provider, Scene scene,
                     std::string_view payer, Time now) {
  const auto ids = list_of(basket.orders, &Order::id);
  store::Attempt attempt{
      .likeness = crypto::to_hex(crypto::sha256(
          fmt::format("{} {} {} {} {}", provider.name, std::to_underlying(scene), payer,
                      basket.sub_merchant.value_or(""), fmt::join(list_of(ids, &OrderId::value), ","))))};
  if (auto same = store::find_open(db, ids.front(), attempt.likeness);
      same && same->deadline - now >= shortest_time_to_pay)
    return *same;

  const std::size_t earlier = store::lines_for(db, ids.front()).size();
  if (earlier >= most_attempts)
    return refuse("too_many_attempts", "支付尝试次数过多，请取消后重新下单",
                  "There have been too many tries to pay; cancel and order again");
  const auto deadline = make_time_to_pay(db, basket, attempt, now);
  if (!deadline) return std::unexpected(deadline.error());
  store::begin_closing(db, ids, now);
  Payment payment{.number = earlier == 0 ? std::to_string(ids.front().value)
                                         : fmt::format("{}_{}", ids.front().value, earlier),
                  .provider = std::string(provider.name),
                  .scene = scene,
                  .sub_merchant = basket.sub_merchant,
                  .amount = basket.total(),
                  .deadline = *deadline,
                  .created_at = now};
  payment.id = store::open(db, payment, attempt, basket.orders);
  return payment;
}

}  // namespace linli::payments::attempts
