#pragma once

#include "trade/orders/service.hpp"
#include "trade/payments/gateway.hpp"
#include "trade/payments/settling.hpp"

namespace linli::payments {

struct Wish {
  UserId buyer;
  std::vector<OrderId> orders;
  std::optional<std::string> method;
  std::optional<std::string> code;  // From signing in.
  Scene scene = Scene::mobile;
  std::string client_ip;
};

struct PayAt : WayToPay {
  std::optional<PaymentId> id;
  std::string method;
  Money amount;
  std::vector<OrderId> order_ids;  // Any others need a payment of their own.
  std::optional<Time> deadline;
  std::optional<std::string> sign_in_url;
};
BOOST_DESCRIBE_STRUCT(PayAt, (WayToPay), (id, method, amount, order_ids, deadline, sign_in_url))

struct PaymentView {
  PaymentId id;
  State state{};
  std::string method;
  Money amount;
  Time deadline;
  std::vector<OrderId> order_ids;
};
BOOST_DESCRIBE_STRUCT(PaymentView, (), (id, state, method, amount, deadline, order_ids))

// Sends buyers to pay. No transaction spans a call to a provider.
class Service {
 public:
  Service(Runtime runtime, Gateway& gateway, orders::Service& orders, const Settling& settling)
      : runtime_(runtime), gateway_(gateway), orders_(orders), settling_(settling) {}

  // Gives nothing if the orders are paid.
  Task<Result<std::optional<PayAt>>> pay(Wish wish);
  Task<Result<PaymentView>> find(UserId buyer, PaymentId id);

 private:
  struct Opened {
    PayAt reply;
    std::optional<Payment> payment;  // Nothing while the payer is unknown.
    std::string subject;
  };

  // Null on a site where people pay at the counter.
  Result<const Provider*> provider_for(const Wish& wish) const;
  Task<Result<>> check_stored(UserId buyer, std::vector<OrderId> ids);
  Result<std::optional<Opened>> open(sql::Connection& db, const Wish& wish, const Provider* provider,
                                     const std::optional<std::string>& payer) const;
  Task<Result<std::optional<PayAt>>> start(const Provider& provider, Opened opened, std::string payer);

  Runtime runtime_;
  Gateway& gateway_;
  orders::Service& orders_;
  const Settling& settling_;
};

}  // namespace linli::payments
