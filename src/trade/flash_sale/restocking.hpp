#pragma once

#include "trade/flash_sale/model.hpp"
#include "trade/orders/model.hpp"
#include "platform/events/topic.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::flash_sale {

// Units that come back on sale, and the people who wait for them.
class Restocking {
 public:
  explicit Restocking(Runtime runtime) : runtime_(runtime) {}

  // After the commit of store::return_unit(), whose event repeats it.
  Task<> give_back(VoucherId voucher, orders::Holder holder);

  Task<Result<>> set_alert(UserId user, VoucherId voucher, bool wanted);
  Task<bool> has_alert(UserId user, VoucherId voucher);
  // If the sale is open and has units, tells everyone who asked, once.
  Task<> send_alerts(VoucherId voucher);

  events::Topic topic();

 private:
  Task<> on_units_returned(std::span<const std::string> events);

  Runtime runtime_;
};

}  // namespace linli::flash_sale
