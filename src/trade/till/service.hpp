#pragma once

#include "common/receipts/once.hpp"
#include "platform/json/fields.hpp"
#include "platform/runtime/runtime.hpp"
#include "shops/shops/service.hpp"
#include "trade/orders/corrections.hpp"
#include "trade/orders/steps.hpp"

namespace linli::till {

// What a cashier has scanned or typed. Spaces and hyphens in a code do not count.
struct Scan {
  json::Text<1, 64> code;
  std::optional<ShopId> shop_id;
  // How many uses to take from the buyer's orders that are alike. Without it, one from the code's own order.
  std::optional<json::Integer<1, 99>> count;
};
BOOST_DESCRIBE_STRUCT(Scan, (), (code, shop_id, count))

// Its receipt is the order's history. A stored reply would keep the buyer's name after they have left the
// site.
struct Redemption : Scan {
  std::optional<std::int64_t> seen_available;
  std::optional<receipts::RequestId> request_id;
};
BOOST_DESCRIBE_STRUCT(Redemption, (Scan), (seen_available, request_id))

// An order as a cashier sees it.
struct Slip {
  OrderId id;
  VoucherId voucher_id;
  orders::Status status{};
  std::string title;
  std::optional<std::string> sub_title;
  std::optional<std::string> rules;
  ShopId shop_id;  // The branch that takes it.
  std::string shop_name;
  std::string buyer_name;
  Money pay_value;
  Money actual_value;
  Money to_collect;  // For all `count` uses.
  std::optional<std::vector<vouchers::Item>> items;
  std::optional<std::int64_t> uses;
  std::int64_t uses_left = 0;
  std::int64_t available = 0;  // The uses left in all the orders that the code stands for.
  std::int64_t count = 1;
  std::vector<OrderId> order_ids;     // Those that the uses are taken from, which need not be the code's own.
  std::vector<std::int64_t> use_ids;  // Of the uses that have been made, oldest first.
};
BOOST_DESCRIBE_STRUCT(Slip, (),
                      (id, voucher_id, status, title, sub_title, rules, shop_id, shop_name, buyer_name,
                       pay_value, actual_value, to_collect, items, uses, uses_left, available, count,
                       order_ids, use_ids))

// Where a shop's staff redeem codes.
class Service {
 public:
  Service(Runtime runtime, shops::Service& shops, const orders::Steps& steps)
      : runtime_(runtime), shops_(shops), steps_(steps) {}

  // Refuses just as redeem() would.
  Task<Result<Slip>> look_up(UserId cashier, Scan scan);
  // Makes all the uses or none. It succeeds again for that cashier with the same request id.
  Task<Result<Slip>> redeem(UserId cashier, Redemption redemption);
  // Takes back a use that the cashier has just made. A repeat succeeds.
  Task<Result<>> undo(UserId cashier, std::int64_t use_id);
  // Drops what Redis keeps under the person's id.
  Task<> forget(UserId cashier);

 private:
  struct Found {
    orders::Order order;
    shops::Shop branch;
  };

  Task<Result<Found>> resolve(UserId cashier, Scan scan);
  Result<Slip> use(sql::Connection& db, UserId cashier, const Found& found,
                   const Redemption& redemption) const;

  Runtime runtime_;
  shops::Service& shops_;
  const orders::Steps& steps_;
};

}  // namespace linli::till
