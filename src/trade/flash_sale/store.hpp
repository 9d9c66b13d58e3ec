#pragma once

#include <map>
#include <optional>
#include <vector>

#include "trade/flash_sale/model.hpp"
#include "trade/orders/store.hpp"

namespace linli::flash_sale::store {

inline constexpr std::string_view sale_changed = "sale.changed";  // The voucher's id.
inline constexpr std::string_view unit_returned =
    "sale.unit_returned";  // The ids of voucher, buyer and order.

// Inserts the voucher too, and publishes the event.
Result<VoucherId> insert(sql::Connection& db, const vouchers::Voucher& voucher, std::int64_t stock,
                         std::int64_t buckets = 1);

std::optional<Ledger> find(sql::Connection& db, VoucherId voucher);
std::vector<Stock> stock_of(sql::Connection& db, const std::vector<VoucherId>& vouchers);

// Whoever changes a sale's stock, epoch or live orders holds this lock.
std::optional<Ledger> lock(sql::Connection& db, VoucherId voucher);

// Stores one sale's tickets as orders, taking stock only for those that are new. Returns the ones that are
// failed: from an older epoch, beyond the stock, or a buyer's second.
std::vector<Ticket> record(sql::Connection& db, VoucherId voucher, std::vector<Ticket> tickets);

// For a ticket that record() threw on. Does nothing if its id exists.
void record_as_failed(sql::Connection& db, const Ticket& ticket);

// For a flash order that has just stopped being live. Publishes the event.
void return_unit(sql::Connection& db, const orders::Order& order);
// Whether Redis may have yet to hear of such a unit.
bool is_returning_units(sql::Connection& db, VoucherId voucher);

// Notes, of each sale in which the person holds a unit, that a buyer has left. Gives those sales.
std::vector<VoucherId> mark_for_screening(sql::Connection& db, UserId leaver);

void set_alert(sql::Connection& db, VoucherId voucher, UserId user, bool wanted);
bool has_alert(sql::Connection& db, VoucherId voucher, UserId user);
void remove_alerts_of(sql::Connection& db, UserId user);
std::vector<UserId> take_alerts(sql::Connection& db, VoucherId voucher, std::int64_t count);

// Recounts the stock, takes up the voucher's latest revision and raises the epoch. Nothing if another has
// raised it since it was read as `epoch`.
struct Epoch {
  Ledger ledger;
  vouchers::Voucher voucher;
  bool has_former_buyers = false;
};
std::optional<Epoch> begin_epoch(sql::Connection& db, VoucherId voucher, std::int64_t epoch);

// For an import: an order that was placed elsewhere takes a unit or, if none is left, adds to the total; and
// the stock can be set to what is left there. Redis must be reloaded afterwards.
bool adopt(sql::Connection& db, const orders::Order& order);
void set_stock(sql::Connection& db, VoucherId voucher, std::int64_t stock);

}  // namespace linli::flash_sale::store
