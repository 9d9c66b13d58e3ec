#include "trade/payments/audit.hpp"

#include <fmt/format.h>

#include "trade/ledger/store.hpp"
#include "trade/payments/model.hpp"

namespace linli::payments {
namespace {

// Two queries for one figure of the row `payment`, which must agree.
struct Proof {
  std::string_view figure;
  std::string booked;
  std::string due;
};

std::string of_its_orders(std::string_view condition) {
  return fmt::format(
      "SELECT SUM(moved) FROM payment_line AS own JOIN {} AS entry ON entry.order_id = own.order_id WHERE own.payment_id = payment.id AND {}",
      ledger::view, condition);
}

std::string of_itself(std::string_view condition) {
  return fmt::format("SELECT SUM(moved) FROM {} AS entry WHERE entry.payment_id = payment.id AND {}",
                     ledger::view, condition);
}

// An order can be in several payments, so these two sum over all that share an order with this one.
std::string paid_for_its_orders() {
  return "SELECT SUM(line.amount) FROM payment_line AS own JOIN payment_line AS line ON line.order_id = own.order_id "
         "JOIN payment AS other ON other.id = line.payment_id WHERE own.payment_id = payment.id AND other.state = 'paid'";
}

std::string repaid_for_its_orders() {
  return "SELECT SUM(transfer.amount) FROM payment_line AS own JOIN transfer ON transfer.order_id = own.order_id "
         "WHERE own.payment_id = payment.id AND transfer.state IN ('done', 'by_hand', 'outside')";
}

std::string transferred(std::string_view condition, std::string_view value = "transfer.amount") {
  return fmt::format("SELECT SUM({}) FROM transfer WHERE transfer.payment_id = payment.id AND {}", value,
                     condition);
}

std::vector<Proof> proofs() {
  return {
      {"for its orders", "SELECT SUM(own.amount) FROM payment_line AS own WHERE own.payment_id = payment.id",
       "payment.amount"},
      {"paid in", of_its_orders("kind IN ('sold', 'surplus') AND from_account <> 'counter'"),
       paid_for_its_orders()},
      {"paid back", of_its_orders("kind IN ('refunded', 'returned') AND to_account <> 'counter'"),
       repaid_for_its_orders()},
      {"refunded outside", of_itself("kind = 'returned'"), "refunded_outside"},
      {"written off", of_itself("kind = 'written_off'"),
       fmt::format("refunded_outside - unexplained - COALESCE(({}), 0)",
                   transferred("transfer.state = 'outside'"))},
      {"shared", of_itself("kind IN ('shared', 'released')"),
       transferred("order_id IS NULL AND transfer.state IN ('done', 'by_hand')",
                   "IF(purpose = 'share', transfer.amount, -transfer.amount)")},
  };
}

struct Mismatch {
  std::string number;
  std::int64_t booked = 0;
  std::int64_t due = 0;
};
BOOST_DESCRIBE_STRUCT(Mismatch, (), (number, booked, due))

}  // namespace

void audit(sql::Connection& db, const ledger::Complain& complain) {
  constexpr std::int64_t per_query = 1000;
  const std::int64_t last = db.query_one<std::int64_t>("SELECT COALESCE(MAX(id), 0) FROM payment").value();
  for (const Proof& proof : proofs()) {
    const std::string query = fmt::format(
        "SELECT number, COALESCE(({}), 0) AS booked, COALESCE(({}), 0) AS due FROM payment WHERE id > ? AND id <= ? HAVING booked <> due",
        proof.booked, proof.due);
    for (std::int64_t after = 0; after < last; after += per_query) {
      for (const Mismatch& found : db.query<Mismatch>(query, after, after + per_query))
        complain(fmt::format("payment {}: {} fen are booked as {}, and should be {}", found.number,
                             found.booked, proof.figure, found.due));
    }
  }
}

}  // namespace linli::payments
