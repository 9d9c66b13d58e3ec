#pragma once

#include "discovery/shares/report.hpp"
#include "platform/sql/connection.hpp"
#include "trade/ledger/store.hpp"
#include "trade/orders/listing.hpp"
#include "trade/payments/transfers.hpp"

// All that is known of one order, for whoever has to answer for it.
namespace linli::desk {

struct Deed {
  orders::Event event{};
  orders::Status from{};
  orders::Status to{};
  Time time;
  std::optional<std::string> actor_name;
  std::optional<std::string> shop_name;
  std::optional<Money> amount;
  std::optional<std::string> reason;
};
BOOST_DESCRIBE_STRUCT(Deed, (), (event, from, to, time, actor_name, shop_name, amount, reason))

struct ShownRefund {
  Money amount;
  payments::transfers::Progress state{};
  std::optional<std::string> cause;
};
BOOST_DESCRIBE_STRUCT(ShownRefund, (), (amount, state, cause))

struct ShownPayment {
  PaymentId id;
  std::string number;
  std::string provider;
  payments::State state{};
  Money amount;
  Money part;  // This order's.
  std::optional<std::string> trade_no;
  Time create_time;
  std::optional<Time> pay_time;
  bool is_surplus = false;
  std::optional<ShownRefund> refund;
};
BOOST_DESCRIBE_STRUCT(ShownPayment, (),
                      (id, number, provider, state, amount, part, trade_no, create_time, pay_time, is_surplus,
                       refund))

struct Story : orders::OrderRow {
  std::optional<Time> use_until;
  std::int64_t uses_left = 0;
  std::vector<Deed> history;
  std::vector<ShownPayment> payments;
  std::vector<ledger::EntryRow> entries;
  std::optional<shares::NamedLink> shared_by;
};
BOOST_DESCRIBE_STRUCT(Story, (orders::OrderRow),
                      (use_until, uses_left, history, payments, entries, shared_by))

Result<Story> story_of(sql::Connection& db, OrderId id);

std::unexpected<Refusal> no_such_order();

}  // namespace linli::desk
