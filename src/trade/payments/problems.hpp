#pragma once

#include <map>

#include "core/zone.hpp"
#include "platform/sql/listing.hpp"
#include "trade/payments/model.hpp"

// The one list of money that needs a person. docs/money.md says what each kind means, and what ends it.
namespace linli::payments::problems {

BOOST_DEFINE_ENUM_CLASS(Kind, refund_refused, refund_slow, refund_by_hand, counter_refund, outside_refund,
                        share_refused, wrong_amount, no_answer, bill_missing, not_in_ledger, not_in_bill,
                        amount_differs)

// What a problem is about. Each such thing has one at most.
struct Subject {
  std::string key;

  static Subject transfer(std::int64_t id);
  static Subject order(OrderId id);
  static Subject trade(PaymentId id);
  static Subject outside_refund(PaymentId id);
  static Subject bill(std::string_view provider, Day day);
  // Of a payment or a refund, by our number for it.
  static Subject bill_line(std::string_view provider, std::string_view number);
};

struct Problem {
  Kind kind{};
  Money amount;
  std::string cause = {};  // In the provider's words, if it gave any.
  std::optional<std::string> provider = std::nullopt;
  std::optional<std::string> number = std::nullopt;
  std::optional<std::string> trade_no = std::nullopt;
  std::optional<OrderId> order_id = std::nullopt;
  std::optional<ShopId> shop_id = std::nullopt;
  std::optional<Day> day = std::nullopt;
  std::optional<PaymentId> payment_id = std::nullopt;
  std::optional<std::int64_t> transfer_id = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(Problem, (),
                      (kind, amount, cause, provider, number, trade_no, order_id, shop_id, day, payment_id,
                       transfer_id))

// With the payment's numbers and its first order filled in.
Problem about(sql::Connection& db, const Payment& payment, Kind kind, Money amount, std::string cause);

// What someone has looked into stays resolved when it is seen again. Money that is still waiting does not.
enum class IfResolved { leave, reopen };
void raise(sql::Connection& db, const Subject& subject, Problem problem, Time now,
           IfResolved if_resolved = IfResolved::reopen);
void resolve(sql::Connection& db, const Subject& subject, Time now);
void resolve(sql::Connection& db, ProblemId id, const std::string& reason, Time now);
void resolve_all(sql::Connection& db, const std::vector<Subject>& subjects, Time now);

struct Listed : Problem {
  ProblemId id;
  Time create_time;
  std::optional<Time> resolve_time;
  bool can_retry = false;
  std::optional<std::string> resolution;  // The reason that a person gave.
};
BOOST_DESCRIBE_STRUCT(Listed, (Problem), (id, create_time, resolve_time, can_retry, resolution))

std::optional<Listed> find(sql::Connection& db, ProblemId id);
// Newest first.
sql::Table<Listed> table(sql::Connection& db, bool resolved, Page page);

// Of the open ones. Every kind has a count.
std::map<Kind, std::int64_t> count_by_kind(sql::Connection& db);
std::int64_t count_counter_refunds(sql::Connection& db, const std::vector<ShopId>& shops);

}  // namespace linli::payments::problems
