#pragma once

#include "shops/shops/service.hpp"
#include "trade/orders/model.hpp"
#include "trade/orders/steps.hpp"

namespace linli::till {

// An order as a cashier sees it.
struct Slip {
  OrderId id;
  VoucherId voucher_id;
  orders::Status status{};
  std::string title;
  std::optional<std::string> sub_title;
  std::optional<std::string> rules;
  ShopId shop_id;
  std::string shop_name;
  std::string buyer_name;
  Money pay_value;
  Money actual_value;
  Money to_collect;
};
BOOST_DESCRIBE_STRUCT(Slip, (),
                      (id, voucher_id, status, title, sub_title, rules, shop_id, shop_name, buyer_name,
                       pay_value, actual_value, to_collect))

// Where a shop's staff redeem codes. Spaces and hyphens in a code do not count.
class Service {
 public:
  Service(Runtime runtime, shops::Service& shops, const orders::Steps& steps)
      : runtime_(runtime), shops_(shops), steps_(steps) {}

  // Refuses just as redeem() would.
  Task<Result<Slip>> look_up(UserId cashier, std::string code);
  // Succeeds once, and again for that cashier with the same request id.
  Task<Result<Slip>> redeem(UserId cashier, std::string code, std::optional<std::string> request_id);

  // Drops what Redis keeps under the person's id.
  Task<> forget(UserId cashier);

 private:
  Task<Result<OrderId>> resolve(UserId cashier, std::string code);

  Runtime runtime_;
  shops::Service& shops_;
  const orders::Steps& steps_;
};

}  // namespace linli::till
