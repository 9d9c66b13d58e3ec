#include "workflows/shop_offers/shop_offers.hpp"

#include "platform/http/routes.hpp"

namespace linli::shop_offers {
namespace {

struct Offer {
  VoucherId id;
  ShopId shop_id;
  std::string title;
  std::optional<std::string> sub_title;
  std::optional<std::string> rules;
  Money pay_value;
  Money actual_value;
  std::int64_t type = 0;
  std::optional<std::int64_t> stock;
  std::optional<Time> begin_time;
  std::optional<Time> end_time;
};
BOOST_DESCRIBE_STRUCT(Offer, (),
                      (id, shop_id, title, sub_title, rules, pay_value, actual_value, type, stock, begin_time,
                       end_time))

Task<std::vector<Offer>> list(shops::Service& shops, vouchers::Service& vouchers, flash_sale::Service& sales,
                              ShopId shop) {
  std::vector<Offer> offers;
  // The shop's cache has the filter that keeps made-up ids away from MySQL.
  if (!co_await shops.read(shop)) co_return offers;

  std::vector<VoucherId> flash;
  for (const vouchers::Voucher& voucher : co_await vouchers.listed_at(shop)) {
    offers.push_back({voucher.id, voucher.shop_id, voucher.title, voucher.sub_title, voucher.rules,
                      voucher.pay_value, voucher.actual_value, std::to_underlying(voucher.kind), std::nullopt,
                      voucher.begin_time, voucher.end_time});
    if (voucher.kind == vouchers::Kind::flash) flash.push_back(voucher.id);
  }
  const auto stock = co_await sales.stock_of(std::move(flash));
  for (Offer& offer : offers) {
    if (const auto found = stock.find(offer.id); found != stock.end()) offer.stock = found->second;
  }
  co_return offers;
}

}  // namespace

void add_routes(http::Routes& routes, shops::Service& shops, vouchers::Service& vouchers,
                flash_sale::Service& sales) {
  routes.add(
      {"GET", "/voucher/list/{id}", http::Access::anyone, "A shop's vouchers, with live stock",
       http::Trait::hot_id},
      [&](const http::Caller&, const http::One<ShopId>& in) { return list(shops, vouchers, sales, in.id); });
}

}  // namespace linli::shop_offers
