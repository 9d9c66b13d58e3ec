#include "trade/vouchers/module.hpp"

#include "trade/vouchers/plain_stock.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::vouchers {

Module install(const Runtime& runtime, Service& vouchers, Offers& offers, Editor& editor,
               const Sales& sales) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, offers, editor, sales); },
      .listeners = {events::listen(store::voucher_changed, vouchers, &Service::on_vouchers_changed),
                    events::listen(store::branch_dropped, vouchers, &Service::forget_lists_of),
                    events::listen(plain_stock::changed, vouchers, &Service::forget_stock_of)},
      .follow_shop = [&](ShopId shop) { return editor.follow(shop); },
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::vouchers
