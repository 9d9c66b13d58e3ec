#pragma once

#include "features/flash_sale/bookkeeper.hpp"
#include "features/orders/model.hpp"

namespace linli::lock {
class Lock;
}

namespace linli::flash_sale {

// Builds a sale in Redis from MySQL. It is the one way in for a new sale, a lost one and a repair:
// hold the sale, store what is pending, raise the epoch, copy the buyers and the stock, let go.
class Loader {
 public:
  Loader(Runtime runtime, Bookkeeper& bookkeeper) : runtime_(runtime), bookkeeper_(bookkeeper) {}

  // Does nothing if the sale is in Redis, or another is putting it there.
  Task<> load_if_missing(VoucherId voucher);

  Task<> reload(VoucherId voucher);

  // Reloads it unless Redis has that revision or a later one.
  Task<> catch_up(vouchers::Voucher voucher);

 private:
  Task<> load(VoucherId voucher, lock::Lock& hold);
  Task<> step(VoucherId voucher, const lock::Lock& hold, redis::Command arguments);
  Task<bool> is_loaded(VoucherId voucher);
  Task<bool> is_behind(const vouchers::Voucher& voucher);

  Runtime runtime_;
  Bookkeeper& bookkeeper_;
};

// Calls visit() with each page of a sale's live orders in MySQL.
Task<> for_each_page_of_holders(sql::Pool& sql, VoucherId voucher,
                                std::function<Task<>(const std::vector<orders::Holder>&)> visit);

}  // namespace linli::flash_sale
