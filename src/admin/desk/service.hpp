#pragma once

#include "common/receipts/once.hpp"
#include "shops/shops/service.hpp"
#include "trade/orders/corrections.hpp"
#include "trade/payments/sender.hpp"

namespace linli::desk {

struct Correction {
  OrderId id;
  json::Text<1, 255> reason;
  std::optional<std::int64_t> seen_visits;
};
BOOST_DESCRIBE_STRUCT(Correction, (), (id, reason, seen_visits))

struct RefundOrder : Correction {
  std::optional<bool> with_uses;
};
BOOST_DESCRIBE_STRUCT(RefundOrder, (Correction), (with_uses))

struct ExtendOrder : Correction {
  Time use_until;
};
BOOST_DESCRIBE_STRUCT(ExtendOrder, (Correction), (use_until))

// Support's corrections of an order, whoever its buyer is.
class Service {
 public:
  Service(Runtime runtime, shops::Service& shops, orders::Service& orders, payments::Sender& sender)
      : runtime_(runtime), shops_(shops), orders_(orders), sender_(sender), corrections_(orders.steps()) {}

  Task<Result<>> undo_use(UserId actor, Correction input, receipts::Receipt<> receipt);
  Task<Result<>> refund(UserId actor, RefundOrder input, receipts::Receipt<> receipt);
  Task<Result<>> cancel(UserId actor, Correction input, receipts::Receipt<> receipt);
  Task<Result<>> extend(UserId actor, ExtendOrder input, receipts::Receipt<> receipt);

 private:
  using Step =
      std::function<Result<orders::Order>(sql::Connection&, const orders::Order&, const orders::Cause&)>;

  Task<Result<>> correct(UserId actor, Correction input, receipts::Receipt<> receipt, Step step);

  Runtime runtime_;
  shops::Service& shops_;
  orders::Service& orders_;
  payments::Sender& sender_;
  const orders::Corrections corrections_;
};

}  // namespace linli::desk
