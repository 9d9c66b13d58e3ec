#pragma once

#include "features/flash_sale/service.hpp"

// A buyer's orders: those stored in MySQL, and those still queued in Redis.
namespace linli::my_orders {

struct OrderView {
  OrderId id;
  std::optional<VoucherId> voucher_id;  // These are unknown only for an id that is found nowhere.
  orders::Status status = orders::Status::failed;
  std::optional<Money> pay_value;
  std::optional<Time> create_time;
};
BOOST_DESCRIBE_STRUCT(OrderView, (), (id, voucher_id, status, pay_value, create_time))

class Service {
 public:
  Service(Runtime runtime, vouchers::Service& vouchers, flash_sale::Service& sales,
          std::int64_t max_page_rows)
      : runtime_(runtime), vouchers_(vouchers), sales_(sales), max_page_rows_(max_page_rows) {}

  Task<Result<OrderView>> find(UserId user, OrderId id);

  // Newest first. The first page also has every queued order, beyond its size.
  Task<std::vector<OrderView>> list(UserId user, std::int64_t page, std::int64_t size);

 private:
  Task<std::optional<orders::Order>> find_stored(OrderId id);
  Task<OrderView> view_of(const flash_sale::Ticket& ticket);

  Runtime runtime_;
  vouchers::Service& vouchers_;
  flash_sale::Service& sales_;
  const std::int64_t max_page_rows_;
};

void add_routes(http::Routes& routes, Service& orders);

}  // namespace linli::my_orders
