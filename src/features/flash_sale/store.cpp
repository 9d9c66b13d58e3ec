#include "features/flash_sale/store.hpp"

#include <algorithm>
#include <stdexcept>

#include "features/vouchers/store.hpp"
#include "platform/events/outbox.hpp"

namespace linli::flash_sale::store {
namespace {

using orders::Order;
using orders::Status;

Order to_order(const Ticket& ticket, Money price, Status status) {
  return {ticket.order, ticket.user, ticket.voucher, status, true, price, ticket.accepted_at};
}

// Stores tickets under a sale's row lock.
class Recorder {
 public:
  Recorder(sql::Connection& db, Ledger ledger, Money price) : db_(db), ledger_(ledger), price_(price) {}

  // Stores them all as live orders, or none.
  bool try_accept(std::span<const Ticket> tickets) {
    const auto is_current = [this](const Ticket& ticket) { return ticket.epoch == ledger_.epoch; };
    if (taken_ + std::ssize(tickets) > ledger_.stock || !std::ranges::all_of(tickets, is_current))
      return false;
    std::vector<Order> rows;
    rows.reserve(tickets.size());
    for (const Ticket& ticket : tickets) rows.push_back(to_order(ticket, price_, Status::reserved));
    if (!orders::store::try_insert(db_, rows)) return false;
    taken_ += std::ssize(tickets);
    return true;
  }

  // Takes out the tickets that were stored by an earlier delivery.
  void skip_redelivered(std::vector<Ticket>& tickets) {
    std::vector<OrderId> ids;
    ids.reserve(tickets.size());
    for (const Ticket& ticket : tickets) ids.push_back(ticket.order);
    std::map<OrderId, Order> stored;
    for (const Order& order : orders::store::find_all(db_, ids)) stored.emplace(order.id, order);

    std::erase_if(tickets, [&](const Ticket& ticket) {
      const auto found = stored.find(ticket.order);
      if (found == stored.end()) return false;
      if (found->second.user_id != ticket.user || found->second.voucher_id != ticket.voucher) {
        throw std::runtime_error("its id already belongs to another order");
      }
      if (found->second.status == Status::failed) failed_.push_back(ticket);
      return true;
    });
  }

  void accept_or_fail(const Ticket& ticket) {
    if (try_accept({&ticket, 1})) return;
    // Twice in one batch. The halves of the batch will each see it as a redelivery or a conflict.
    if (!orders::store::try_insert(db_, {to_order(ticket, price_, Status::failed)})) {
      throw std::runtime_error("its id was used twice");
    }
    failed_.push_back(ticket);
  }

  std::int64_t taken() const { return taken_; }
  const std::vector<Ticket>& failed() const { return failed_; }

 private:
  sql::Connection& db_;
  const Ledger ledger_;
  const Money price_;
  std::int64_t taken_ = 0;
  std::vector<Ticket> failed_;
};

}  // namespace

Result<VoucherId> insert(sql::Connection& db, const vouchers::Voucher& voucher, std::int64_t stock) {
  const auto id = vouchers::store::insert(db, voucher);
  if (!id) return id;
  db.execute("INSERT INTO flash_sale (voucher_id, total, stock) VALUES (?, ?, ?)", *id, stock, stock);
  events::publish(db, sale_published, std::to_string(id->value));
  return id;
}

std::optional<Ledger> find(sql::Connection& db, VoucherId voucher) {
  return db.query_one<Ledger>("SELECT total, stock, epoch FROM flash_sale WHERE voucher_id = ?", voucher);
}

std::vector<Stock> stock_of(sql::Connection& db, const std::vector<VoucherId>& vouchers) {
  return db.query<Stock>(
      "SELECT voucher_id, stock, total FROM flash_sale WHERE voucher_id" + sql::in(vouchers), vouchers);
}

std::optional<Ledger> lock(sql::Connection& db, VoucherId voucher) {
  return db.query_one<Ledger>("SELECT total, stock, epoch FROM flash_sale WHERE voucher_id = ? FOR UPDATE",
                              voucher);
}

std::vector<Ticket> record(sql::Connection& db, VoucherId voucher, std::vector<Ticket> tickets) {
  const auto ledger = lock(db, voucher);
  if (!ledger) throw std::runtime_error("its sale does not exist");
  Recorder recorder(db, *ledger, vouchers::store::find(db, voucher).value().pay_value);
  if (!recorder.try_accept(tickets)) {
    recorder.skip_redelivered(tickets);
    if (!recorder.try_accept(tickets)) {
      for (const Ticket& ticket : tickets) recorder.accept_or_fail(ticket);
    }
  }
  const auto taken = db.execute("UPDATE flash_sale SET stock = stock - ? WHERE voucher_id = ? AND stock >= ?",
                                recorder.taken(), voucher, recorder.taken());
  if (taken.matched_rows != 1) throw std::logic_error("the stock changed under its lock");
  return recorder.failed();
}

void record_as_failed(sql::Connection& db, const Ticket& ticket) {
  const auto voucher = vouchers::store::find(db, ticket.voucher);
  if (voucher) orders::store::try_insert(db, {to_order(ticket, voucher->pay_value, Status::failed)});
}

std::optional<Ledger> begin_epoch(sql::Connection& db, VoucherId voucher, std::int64_t epoch) {
  auto ledger = lock(db, voucher);
  if (!ledger || ledger->epoch != epoch) return std::nullopt;
  ledger->stock = std::max<std::int64_t>(0, ledger->total - orders::store::count_holders(db, voucher));
  ++ledger->epoch;
  db.execute("UPDATE flash_sale SET stock = ?, epoch = ? WHERE voucher_id = ?", ledger->stock, ledger->epoch,
             voucher);
  return ledger;
}

bool adopt(sql::Connection& db, const Order& order) {
  lock(db, order.voucher_id);
  if (!orders::store::try_insert(db, {order})) return false;
  if (is_live(order.status)) {
    db.execute(
        "UPDATE flash_sale SET total = total + (stock = 0), stock = GREATEST(stock - 1, 0) WHERE voucher_id = ?",
        order.voucher_id);
  }
  return true;
}

void set_stock(sql::Connection& db, VoucherId voucher, std::int64_t stock) {
  db.execute("UPDATE flash_sale SET total = total - stock + ?, stock = ? WHERE voucher_id = ?", stock, stock,
             voucher);
}

}  // namespace linli::flash_sale::store
