#pragma once

#include "trade/payments/sender.hpp"

namespace linli::payments {

// What people ask and record about money on its way back. Each of these is safe to repeat.
class Refunds {
 public:
  Refunds(Runtime runtime, orders::Service& orders, Sender& sender, const Settling& settling)
      : runtime_(runtime), orders_(orders), sender_(sender), settling_(settling) {}

  // It tries the provider at once. If that fails, the order is still being refunded, by the background work.
  Task<Result<>> request(UserId buyer, OrderId id, std::optional<Money> seen_value = std::nullopt);
  // For someone who leaves the site. Refuses until every order of theirs has ended or been used.
  Task<Result<>> request_all_of(UserId buyer);
  // For money that has been returned by hand: by finance, or by the owner if it was paid at the counter.
  Task<Result<>> confirm_by_hand(UserId actor, OrderId id);

  // Records that a person has done what the problem asks for.
  Task<Result<>> resolve(UserId actor, ProblemId id, std::string reason);
  Task<Result<>> retry(ProblemId id);

 private:
  using Ended = std::optional<orders::Order>;

  Result<Ended> repay_by_hand(sql::Connection& db, const orders::Order& order,
                              const orders::Cause& cause) const;
  Result<Ended> settle_problem(sql::Connection& db, ProblemId id, const orders::Cause& cause) const;
  Task<Result<>> release(Task<Result<Ended>> ending);

  Runtime runtime_;
  orders::Service& orders_;
  Sender& sender_;
  const Settling& settling_;
};

}  // namespace linli::payments
