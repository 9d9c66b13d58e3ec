#pragma once

#include "trade/till/service.hpp"
#include "trade/payments/service.hpp"

// What happens to an order once it exists. docs/trade.md has the rules.
namespace linli::trade {

struct PayAt {
  std::string url;
};
BOOST_DESCRIBE_STRUCT(PayAt, (), (url))

// A request for what has already come about succeeds.
class Service {
 public:
  Service(Runtime runtime, Bank& bank, flash_sale::Service& sales)
      : runtime_(runtime), sales_(sales), treasury_(runtime, bank, sales) {}

  Task<Result<std::optional<PayAt>>> pay(UserId user, OrderId id);
  Task<Result<>> cancel(UserId user, OrderId id);
  Task<Result<>> refund(UserId user, OrderId id);
  // For money that an admin has returned by hand.
  Task<Result<>> confirm_refund(UserId admin, OrderId id);

  Task<> expire_orders();
  Treasury& treasury() { return treasury_; }

 private:
  Task<Result<>> wait_until_stored(UserId user, OrderId id);
  Task<Result<orders::Order>> ask_for(UserId user, OrderId id, orders::Event event);

  Runtime runtime_;
  flash_sale::Service& sales_;
  Treasury treasury_;
};

void add_routes(http::Routes& routes, Service& trade, Till& till);

}  // namespace linli::trade
