#include "trade/vouchers/module.hpp"

#include "trade/vouchers/store.hpp"

namespace linli::vouchers {

Module install(const Runtime& runtime, Service& vouchers, Offers& offers, Editor& editor,
               const Sales& sales) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, offers, editor, sales); },
      .listeners = {events::listen(store::voucher_changed, vouchers, &Service::on_vouchers_changed)},
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::vouchers
