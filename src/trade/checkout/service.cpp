#include "trade/checkout/service.hpp"

namespace linli::checkout {

Task<Result<OrderId>> Service::buy(UserId user, VoucherId voucher, Confirmation confirmation) {
  const auto purchase =
      co_await order({.user = user, .voucher = voucher}, {{voucher}}, std::move(confirmation));
  if (!purchase) co_return std::unexpected(purchase.error());
  co_return purchase->first_order;
}

Task<Result<std::vector<OrderId>>> Service::check_out(UserId user, Confirmation confirmation) {
  Cart cart = co_await carts_.read(user);
  std::erase_if(cart.lines, [](const CartLine& line) { return !line.selected; });
  const auto purchase =
      co_await order({.user = user, .cart_stamp = cart.stamp}, cart.lines, std::move(confirmation));
  if (!purchase) co_return std::unexpected(purchase.error());
  // If this fails, the next checkout finds the same stamp, gives the same orders and tries again.
  if (purchase->cart_stamp == cart.stamp) co_await best_effort(carts_.remove_bought(user, cart.lines));
  co_return purchase->orders();
}

Task<Result<Purchase>> Service::order(Purchase wanted, std::vector<CartLine> lines,
                                      Confirmation confirmation) {
  for (const CartLine& line : lines) wanted.units += line.count;
  json::assign_if_given(wanted.request_id, confirmation.request_id);
  // Outside these bounds place() makes no order.
  wanted.first_order = {
      co_await order_ids_.take(std::clamp<std::int64_t>(wanted.units, 1, max_not_yet_paid))};
  co_return co_await runtime_.sql.transaction([&](sql::Connection& db) {
    return place(db, wanted, lines, confirmation.total, runtime_.clock.now());
  });
}

Task<std::vector<PricedLine>> Service::lines(UserId user) {
  const Cart cart = co_await carts_.read(user);
  const auto vouchers = co_await vouchers_.find_all(list_of(cart.lines, &CartLine::voucher_id));
  const auto shops =
      co_await shops_.find_all(list_of(vouchers, [](const auto& entry) { return entry.second.shop_id; }));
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
                                                       .limit_per_user = voucher.limit_per_user});
    static_cast<CartLine&>(shown) = line;
    if (!on_sale) shown.problem = on_sale.error().code;
  }
  co_return priced;
}

Task<CartSummary> Service::summary(UserId user) {
  CartSummary summary;
  for (const PricedLine& line : co_await lines(user)) {
    summary.count += line.count;
    if (line.selected) summary.total += line.pay_value.fen * line.count;
  }
  co_return summary;
}

Task<Result<>> Service::put(UserId user, LineEdit edit) {
  const auto voucher = co_await vouchers_.find(edit.voucher_id);
  if (auto plain = check_plain(voucher); !plain) co_return plain;
  if (!is_shown(voucher->status)) {
    // A line from before its withdrawal can still be deselected.
    const Cart cart = co_await carts_.read(user);
    if (std::ranges::count(cart.lines, voucher->id, &CartLine::voucher_id) == 0)
      co_return vouchers::no_such_voucher();
  }
  co_return co_await carts_.put(user, edit);
}

}  // namespace linli::checkout
