#include "trade/vouchers/offers.hpp"

#include "core/lists.hpp"

namespace linli::shop_offers {

Task<std::vector<Offer>> Service::at_shop(ShopId shop) {
  // The shop's cache has the filter that keeps made-up ids away from MySQL.
  if (!co_await shops_.read(shop)) co_return std::vector<Offer>();
  auto listed = co_await vouchers_.listed_at(shop);
  // Clients show that a flash sale has ended, but the stock pages offer any plain voucher.
  std::erase_if(listed, [now = runtime_.clock.now()](const vouchers::Voucher& voucher) {
    return voucher.kind == vouchers::Kind::plain && is_over(voucher, now);
  });
  co_return co_await with_stock(std::move(listed));
}

Task<std::vector<json::Merged<Offer, Seller>>> Service::sales(http::Paging paging) {
  auto offers = co_await with_stock(runtime_.page(paging, 20).of(co_await vouchers_.open_or_coming()));
  const auto shops = co_await shops_.find_all(list_of(offers, &Offer::shop_id));
  std::vector<json::Merged<Offer, Seller>> sales;
  for (Offer& offer : offers) {
    const auto shop = shops.find(offer.shop_id);
    if (shop != shops.end()) sales.push_back({std::move(offer), {shop->second.name, shop->second.images}});
  }
  co_return sales;
}

Task<std::vector<Offer>> Service::with_stock(std::vector<vouchers::Voucher> vouchers) {
  std::vector<Offer> offers;
  std::vector<VoucherId> flash;
  for (const vouchers::Voucher& voucher : vouchers) {
    offers.push_back({voucher.id, voucher.shop_id, voucher.title, voucher.sub_title, voucher.rules,
                      voucher.pay_value, voucher.actual_value, std::to_underlying(voucher.kind), std::nullopt,
                      voucher.begin_time, voucher.end_time, std::nullopt, voucher.use_from, voucher.use_until,
                      voucher.hold_minutes, voucher.limit_per_user, voucher.new_customers_only,
                      voucher.status == vouchers::Status::paused});
    if (voucher.kind == vouchers::Kind::flash) flash.push_back(voucher.id);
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

}  // namespace linli::shop_offers
