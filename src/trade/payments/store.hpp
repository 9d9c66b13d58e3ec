#pragma once

#include "core/zone.hpp"
#include "platform/sql/connection.hpp"
#include "trade/orders/model.hpp"
#include "trade/payments/model.hpp"

// Whoever locks both a payment and some of its orders locks the orders first.
namespace linli::payments::store {

std::optional<Payment> find(sql::Connection& db, PaymentId id);
std::optional<Payment> lock(sql::Connection& db, PaymentId id);
std::vector<Payment> with_numbers(sql::Connection& db, const std::vector<std::string>& numbers);
// By our number for it, or by the provider's.
std::vector<PaymentId> known_as(sql::Connection& db, std::string_view number);

struct Locked {
  Payment payment;
  std::vector<orders::Order> orders;  // By id.
};
Locked lock_with_orders(sql::Connection& db, PaymentId id);

// By order id.
std::vector<Line> lines_of(sql::Connection& db, PaymentId id);
// One for each payment that was begun for the order, oldest first.
std::vector<Line> lines_for(sql::Connection& db, OrderId order);
// The payment whose money the order took.
std::optional<Payment> taken_by(sql::Connection& db, OrderId order);
bool is_awaited(sql::Connection& db, OrderId order);

struct Attempt {
  std::string likeness;       // A digest of the request, by which a repeat finds the payment.
  bool is_last_call = false;  // It puts off its orders' expiry, which happens once.
};
PaymentId open(sql::Connection& db, const Payment& payment, const Attempt& attempt,
               const std::vector<orders::Order>& orders);
std::optional<Payment> find_open(sql::Connection& db, OrderId first, const std::string& likeness);
bool had_last_call(sql::Connection& db, const std::vector<OrderId>& orders);

// Marks the open payments of those orders as no longer wanted, and has them checked at once.
void begin_closing(sql::Connection& db, const std::vector<OrderId>& orders, Time now);
void set_closed(sql::Connection& db, PaymentId id);
void set_paid(sql::Connection& db, const Payment& payment);
void set_surplus(sql::Connection& db, PaymentId id, OrderId order);
void set_outside_refunds(sql::Connection& db, const Payment& payment);

// Nothing is never.
void check_at(sql::Connection& db, PaymentId id, std::optional<Time> time);
// Those whose check is due. It moves their next check on, so other processes leave them alone.
std::vector<Payment> claim_some(sql::Connection& db, Time now, std::int64_t count);

// A payment's refunds take turns. This takes the turn until the given time, unless another has it.
bool take_turn(sql::Connection& db, PaymentId id, Time now, Time until);
void keep_quiet(sql::Connection& db, PaymentId id, Time until);

// For bills.
std::optional<Time> first_paid_at(sql::Connection& db, std::string_view provider);
void set_billed(sql::Connection& db, const std::vector<PaymentId>& ids, Day day);
void set_trade_no(sql::Connection& db, PaymentId id, const std::string& trade_no);
std::vector<Payment> unbilled(sql::Connection& db, std::string_view provider, Time begin, Time end,
                              std::int64_t count);

}  // namespace linli::payments::store
