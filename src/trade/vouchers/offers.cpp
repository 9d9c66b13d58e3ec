#include "trade/vouchers/offers.hpp"

#include "core/lists.hpp"

namespace linli::vouchers {

namespace {

// Without its stock.
Offer offer_of(const Voucher& voucher) {
  return {.id = voucher.id,
          .shop_id = voucher.shop_id,
          .title = voucher.title,
          .sub_title = voucher.sub_title,
          .rules = voucher.rules,
          .pay_value = voucher.pay_value,
          .actual_value = voucher.actual_value,
          .type = std::to_underlying(voucher.kind),
          .begin_time = voucher.begin_time,
          .end_time = voucher.end_time,
          .use_from = voucher.use_from,
          .use_until = voucher.use_until,
          .hold_minutes = voucher.hold_minutes,
          .limit_per_user = voucher.limit_per_user,
          .new_customers_only = voucher.new_customers_only,
          .paused = voucher.status == Status::paused,
          .revision = voucher.revision};
}

}  // namespace

Task<std::vector<Offer>> Offers::at_shop(ShopId shop) {
  // The shop's cache has the filter that keeps made-up ids away from MySQL.
  if (!co_await shops_.read(shop)) co_return std::vector<Offer>();
  auto listed = co_await vouchers_.listed_at(shop);
  // Clients show that a flash sale has ended, but hm-dianping's pages offer any plain voucher.
  std::erase_if(listed, [now = runtime_.clock.now()](const Voucher& voucher) {
    return voucher.kind == Kind::plain && is_over(voucher, now);
  });
  co_return co_await with_stock(std::move(listed));
}

Task<std::vector<json::Merged<Offer, Seller>>> Offers::sales(http::Paging paging) {
  auto offers = co_await with_stock(runtime_.page(paging, 20).of(co_await vouchers_.open_or_coming()));
  const auto shops = co_await shops_.find_all(list_of(offers, &Offer::shop_id));
  std::vector<json::Merged<Offer, Seller>> sales;
  for (Offer& offer : offers) {
    const auto shop = shops.find(offer.shop_id);
    if (shop != shops.end()) sales.push_back({std::move(offer), {shop->second.name, shop->second.images}});
  }
  co_return sales;
}

Task<std::vector<Offer>> Offers::with_stock(std::vector<Voucher> vouchers) {
  std::vector<Offer> offers;
  std::vector<VoucherId> flash;
  for (const Voucher& voucher : vouchers) {
    offers.push_back(offer_of(voucher));
    if (voucher.kind == Kind::flash) flash.push_back(voucher.id);
  }
  const auto stock = co_await sales_.stock_of(std::move(flash));
  for (Offer& offer : offers) {
    const auto found = stock.find(offer.id);
    if (found == stock.end()) continue;
    offer.stock = found->second.left;
    offer.total = found->second.total;
  }
  co_return offers;
}

}  // namespace linli::vouchers
