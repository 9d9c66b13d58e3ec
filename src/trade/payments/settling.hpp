#pragma once

#include "trade/orders/steps.hpp"
#include "trade/payments/provider.hpp"
#include "trade/payments/store.hpp"
#include "trade/payments/transfers.hpp"

namespace linli::payments {

// What follows when money has moved. Each of these joins the caller's transaction, takes its own locks, and
// does nothing when it is repeated.
class Settling {
 public:
  // An order that is paid online ends after `refund_period` at the latest.
  Settling(const orders::Steps& steps, Millis refund_period) : steps_(steps), refund_period_(refund_period) {}

  // The provider says that the payment was made. What its orders can no longer take goes back. Returns false
  // if the amount is not the payment's.
  bool take_money(sql::Connection& db, PaymentId id, const Trade& trade, const Traits& provider,
                  Time now) const;

  // `how` is done, by_hand or outside. Gives the order, if that ended it.
  std::optional<orders::Order> finish(sql::Connection& db, std::int64_t transfer, transfers::Progress how,
                                      const orders::Cause& cause) const;

  // A bill has a refund under a number that is not ours. Returns false if it was known.
  bool note_outside_refund(sql::Connection& db, PaymentId id, const std::string& number, Money amount,
                           Time now) const;
  // Finds the orders that money which went back outside Linli belongs to, as far as that is certain.
  void explain_outside_refunds(sql::Connection& db, PaymentId id, Time now) const;
  // The site bears what is left.
  void write_off_outside_refunds(sql::Connection& db, PaymentId id, Time now) const;

 private:
  void give_to_orders(sql::Connection& db, store::Locked& locked, const Traits& provider, Time now) const;
  void raise_outside_total(sql::Connection& db, PaymentId id, Money total, Time now) const;
  void cover_waiting_refunds(sql::Connection& db, PaymentId id, Time now) const;

  const orders::Steps& steps_;
  const Millis refund_period_;
};

}  // namespace linli::payments
