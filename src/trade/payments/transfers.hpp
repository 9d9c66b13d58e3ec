#pragma once

#include "core/zone.hpp"
#include "platform/sql/connection.hpp"
#include "trade/payments/model.hpp"

// The money that a provider is asked to move after a payment. The row says what is still to be done, so
// whatever a request leaves undone, the background work takes up. It changes under its payment's lock.
namespace linli::payments::transfers {

// An order's refund; the return of money that an order could not take; the commission's share of a frozen
// payment; and the return of part of that.
BOOST_DEFINE_ENUM_CLASS(Purpose, refund, surplus, share, share_return)

// One that is `stuck` waits for a person. `outside` means that the provider had already given the money back.
BOOST_DEFINE_ENUM_CLASS(Progress, pending, stuck, done, by_hand, outside)

struct Row {
  std::int64_t id = 0;
  PaymentId payment_id;
  Purpose purpose{};
  std::optional<OrderId> order_id;
  std::string name;
  std::int64_t attempt = 0;
  Money amount;
  Progress state = Progress::pending;
  bool is_sent = false;
  bool is_under_way = false;
  std::optional<std::string> cause;  // Of the last failure.
  Time created_at;

  bool goes_to_buyer() const { return purpose == Purpose::refund || purpose == Purpose::surplus; }
  bool has_ended() const { return state != Progress::pending && state != Progress::stuck; }
  // By which the provider knows it.
  std::string number() const { return attempt == 0 ? name : name + "_r" + std::to_string(attempt); }
  bool has_had(std::string_view a_number) const {
    return a_number == name || a_number.starts_with(name + "_r");
  }
};
BOOST_DESCRIBE_STRUCT(Row, (),
                      (id, payment_id, purpose, order_id, name, attempt, amount, state, is_sent, is_under_way,
                       cause, created_at))

Row add(sql::Connection& db, Row transfer, Time send_at);
void add_refund(sql::Connection& db, PaymentId payment, OrderId order, Purpose purpose, Money amount,
                Time now);

std::optional<Row> find(sql::Connection& db, std::int64_t id);
// Oldest first.
std::vector<Row> of(sql::Connection& db, const std::vector<PaymentId>& payments);
std::vector<Row> of(sql::Connection& db, OrderId order);

// `send_at` counts only for one that is pending.
void save(sql::Connection& db, const Row& transfer, Time now, Time send_at);
// Has those that the provider has taken on asked about at once.
void hurry(sql::Connection& db, PaymentId payment, Time now);
std::vector<std::int64_t> some_due(sql::Connection& db, Time now, std::int64_t count);
bool is_due(sql::Connection& db, std::int64_t id, Time now);

// For bills.
void set_billed(sql::Connection& db, const std::vector<std::int64_t>& ids, Day day);
std::vector<Row> unbilled_refunds(sql::Connection& db, std::string_view provider, Time begin, Time end,
                                  std::int64_t count);

}  // namespace linli::payments::transfers
