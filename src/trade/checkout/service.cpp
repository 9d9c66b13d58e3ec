#include "trade/checkout/service.hpp"

namespace linli::checkout {

template <class Reply>
Task<Result<Reply>> Service::order(UserId user, Cart cart, Confirmation seen,
                                   receipts::Receipt<Reply> receipt) {
  const Purchase wanted = co_await prepare(user, cart);
  auto reply = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<Reply> {
    const auto purchase = place(db, wanted, cart.lines, seen, runtime_.clock.now());
    if (!purchase) return std::unexpected(purchase.error());
    if constexpr (is_vector<Reply>) {
      return receipt.keep(db, purchase->orders());
    } else {
      return receipt.keep(db, purchase->first_order);
    }
  });
  if (reply) co_await best_effort(vouchers_.forget_stock_of(list_of(cart.lines, &CartLine::voucher_id)));
  co_return reply;
}

Task<Result<OrderId>> Service::buy(UserId user, VoucherId voucher, Confirmation seen,
                                   receipts::Receipt<OrderId> receipt) {
  return order(user, {.lines = {{.voucher_id = voucher}}}, std::move(seen), std::move(receipt));
}

Task<Result<std::vector<OrderId>>> Service::buy_several(UserId user, CartLine line, Confirmation seen,
                                                        receipts::Receipt<std::vector<OrderId>> receipt) {
  return order(user, {.lines = {line}}, std::move(seen), std::move(receipt));
}

Task<Result<std::vector<OrderId>>> Service::check_out(UserId user, Confirmation seen,
                                                      receipts::Receipt<std::vector<OrderId>> receipt) {
  Cart cart = co_await carts_.read(user);
  std::erase_if(cart.lines, [](const CartLine& line) { return !line.selected; });
  auto orders = co_await order(user, cart, std::move(seen), std::move(receipt));
  // If this fails, the next checkout finds the same stamp, gives the same orders and tries again.
  if (orders) co_await best_effort(carts_.remove_bought(user, cart.lines));
  co_return orders;
}

Task<Purchase> Service::prepare(UserId user, const Cart& cart) {
  Purchase wanted{.user = user, .cart_stamp = cart.stamp};
  for (const CartLine& line : cart.lines) wanted.units += line.count;
  // Outside these bounds place() makes no order.
  wanted.first_order = {
      co_await order_ids_.take(std::clamp<std::int64_t>(wanted.units, 1, max_not_yet_paid))};
  co_return wanted;
}

Task<std::vector<PricedLine>> Service::lines(UserId user) {
  const Cart cart = co_await carts_.read(user);
  const auto vouchers = co_await vouchers_.find_all(list_of(cart.lines, &CartLine::voucher_id));
  const auto shops =
      co_await shops_.find_all(list_of(vouchers, [](const auto& entry) { return entry.second.shop_id; }));
  std::vector<VoucherId> limited;
  for (const auto& [id, voucher] : vouchers) {
    if (voucher.is_limited) limited.push_back(id);
  }
  const auto stock = co_await vouchers_.stock_of(std::move(limited));

  std::vector<PricedLine> priced;
  for (const CartLine& line : cart.lines) {
    const vouchers::Voucher& voucher = vouchers.at(line.voucher_id);
    const shops::Shop& shop = shops.at(voucher.shop_id);
    const auto on_sale = check_on_sale(voucher, runtime_.clock.now());
    PricedLine& shown = priced.emplace_back(PricedLine{.title = voucher.title,
                                                       .shop_id = shop.id,
                                                       .shop_name = shop.name,
                                                       .shop_images = shop.images,
                                                       .pay_value = voucher.pay_value,
                                                       .actual_value = voucher.actual_value,
                                                       .limit_per_user = voucher.limit_per_user,
                                                       .revision = voucher.revision});
    static_cast<CartLine&>(shown) = line;
    if (stock.contains(voucher.id)) shown.stock = stock.at(voucher.id).left;
    if (shown.stock.value_or(line.count) < line.count) shown.problem = "sold_out";
    if (!on_sale) shown.problem = on_sale.error().code;
  }
  co_return priced;
}

Task<CartSummary> Service::summary(UserId user) {
  CartSummary summary;
  for (const PricedLine& line : co_await lines(user)) {
    summary.count += line.count;
    if (line.selected && !line.problem) summary.total += line.pay_value.fen * line.count;
  }
  co_return summary;
}

Task<Result<>> Service::put(UserId user, LineEdit edit) {
  const auto voucher = co_await vouchers_.find(edit.voucher_id);
  if (auto plain = check_plain(voucher); !plain) co_return plain;
  if (!voucher->is_shown()) {
    // A line from before its withdrawal can still be deselected.
    const Cart cart = co_await carts_.read(user);
    if (std::ranges::count(cart.lines, voucher->id, &CartLine::voucher_id) == 0)
      co_return vouchers::no_such_voucher();
  }
  co_return co_await carts_.put(user, edit);
}

}  // namespace linli::checkout
