#include "trade/orders/books.hpp"

#include <fmt/format.h>

#include "platform/sql/columns.hpp"
#include "shops/shops/store.hpp"
#include "trade/ledger/store.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/sold.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::orders::books {
namespace {

using ledger::Account;

// In place of a use's number, on the entry for the price that the counter took. A refund after use leaves it.
constexpr std::int64_t collecting = 0;

// Books entries that are all about one order, at one shop and time.
struct Bookkeeper {
  sql::Connection& db;
  OrderId order;
  ShopId shop;
  Time time;
  std::optional<std::int64_t> visit = std::nullopt;

  void move(ledger::Kind kind, Account from, Account to, Money amount) const {
    const bool moves_balance = from == Account::merchant || to == Account::merchant;
    ledger::post(db, {.kind = kind,
                      .from = from,
                      .to = to,
                      .amount = amount,
                      .shop_id = shop,
                      .merchant_id = moves_balance ? ledger::merchant_of(db, shop) : MerchantId{},
                      .order_id = order,
                      .visit = visit,
                      .time = time});
  }
};

bool holds_money(Status status) {
  return status == Status::paid || status == Status::refunding;
}

// The branch that takes the money answers for the order from now on.
void collect(sql::Connection& db, Order& order, ShopId branch, Time now) {
  order.paid_at_counter = true;
  order.shop_id = branch;
  // An imported order can be reserved, and yet have been counted as sold.
  const auto kind = order.paid_at ? ledger::Kind::brought_forward : ledger::Kind::sold;
  order.paid_at = order.paid_at.value_or(std::chrono::floor<std::chrono::seconds>(now));
  Bookkeeper{.db = db, .order = order.id, .shop = branch, .time = now, .visit = collecting}.move(
      kind, Account::counter, Account::held, order.pay_value);
}

struct Booked : Order {
  std::int64_t uses = 1;
  bool is_brought_forward = false;
  Money sold;
  Money used;
  Money commission;
  Money released;
  Money held;
};
BOOST_DESCRIBE_STRUCT(Booked, (Order), (uses, is_brought_forward, sold, used, commission, released, held))

std::vector<Booked> booked_after(sql::Connection& db, OrderId after) {
  const auto sum = [](std::string_view condition, std::string_view value = "moved") {
    return fmt::format("(SELECT COALESCE(SUM({}), 0) FROM {} AS entry WHERE order_id = id AND {})", value,
                       ledger::view, condition);
  };
  return db.query<Booked>(
      fmt::format(
          "SELECT {}, COALESCE(uses, 1), {} > 0, {}, {}, {}, {}, {} FROM voucher_order "
          "STRAIGHT_JOIN {} AS terms USING (voucher_id, revision) WHERE id > ? ORDER BY id LIMIT 1000",
          sql::columns_of<Order>(), sum("kind = 'brought_forward'", "1"), sum("kind = 'sold'"),
          sum("kind IN ('redeemed', 'collected')"), sum("kind = 'commission'"), sum("kind = 'released'"),
          sum("'held' IN (from_account, to_account)", "IF(to_account = 'held', moved, -moved)"),
          vouchers::store::terms_view),
      after);
}

void audit_order(const Booked& order, const ledger::Complain& complain) {
  const auto expect = [&](std::string_view figure, Money booked, Money due) {
    if (booked != due)
      complain(fmt::format("order {}: the ledger has {} fen {}, and the order {}", order.id.value, booked.fen,
                           figure, due.fen));
  };
  vouchers::Terms terms;
  terms.uses = order.uses;
  const Money used = used_part(order, terms);
  const Money commission = ledger::commission_on(used, order.commission_bps);
  expect("held", order.held, holds_money(order.status) ? unused_part(order, terms) : Money{0});
  expect("of commission", order.commission, commission);
  if (order.is_brought_forward) return;
  expect("sold", order.sold, order.paid_at ? order.pay_value : Money{0});
  expect("used", order.used, used);
  expect("released", order.released, {order.paid_to_merchant ? used.fen - commission.fen : 0});
}

}  // namespace

Account source_of(const Order& order) {
  if (order.paid_at_counter) return Account::counter;
  return order.paid_to_merchant ? Account::sub_merchant : Account::provider;
}

void sell(sql::Connection& db, Order& order, Time now) {
  order.paid_at = std::chrono::floor<std::chrono::seconds>(now);
  Bookkeeper{.db = db, .order = order.id, .shop = order.shop_id, .time = now}.move(
      ledger::Kind::sold, source_of(order), Account::held, order.pay_value);
}

Money use(sql::Connection& db, Order& order, const vouchers::Terms& terms, ShopId branch, Time now) {
  if (order.status == Status::reserved) collect(db, order, branch, now);
  // Shares are differences of running totals, so that their rounding loses no fen.
  const Money before = used_part(order, terms);
  ++order.visits;
  const Money after = used_part(order, terms);
  const Money share{after.fen - before.fen};
  const Money commission{ledger::commission_on(after, order.commission_bps).fen -
                         ledger::commission_on(before, order.commission_bps).fen};

  const Bookkeeper keeper{.db = db,
                          .order = order.id,
                          .shop = order.paid_at_counter ? order.shop_id : branch,
                          .time = now,
                          .visit = order.visits};
  if (order.paid_at_counter) {
    keeper.move(ledger::Kind::collected, Account::held, Account::counter, share);
  } else {
    keeper.move(ledger::Kind::redeemed, Account::held, Account::merchant, share);
  }
  if (commission > Money{0})
    keeper.move(ledger::Kind::commission, Account::merchant, Account::commission, commission);
  if (order.paid_to_merchant)
    keeper.move(ledger::Kind::released, Account::merchant, Account::sub_merchant,
                {share.fen - commission.fen});
  if (order.visits == 1) shops::store::count_sales(db, branch, 1);
  return share;
}

Money take_back_use(sql::Connection& db, Order& order, const vouchers::Terms& terms, Time now) {
  const Money before = used_part(order, terms);
  const auto corrections = ledger::take_back_use(db, order.id, order.visits, now);
  if (--order.visits == 0 && !corrections.empty())
    shops::store::count_sales(db, corrections.front().shop_id, -1);
  return {before.fen - used_part(order, terms).fen};
}

void uncollect(sql::Connection& db, Order& order, Time now) {
  order.paid_at_counter = false;
  const auto corrections = ledger::take_back_use(db, order.id, collecting, now);
  if (std::ranges::count(corrections, ledger::Kind::sold, &ledger::Entry::kind) > 0) order.paid_at.reset();
}

void repay(sql::Connection& db, const Order& order, Money amount, Account from, Time now) {
  Bookkeeper{.db = db, .order = order.id, .shop = order.shop_id, .time = now}.move(
      ledger::Kind::refunded, Account::held, from, amount);
}

void bring_forward(sql::Connection& db, const Order& order, const Milestones& milestones) {
  const bool has_story = milestones.paid_at || milestones.used_at || milestones.refunded_at;
  if (!has_story && (order.status == Status::reserved || order.status == Status::cancelled)) return;
  store::set_milestones(db, order.id, milestones);
  if (milestones.paid_at && is_live(order.status)) vouchers::sold::count(db, order.voucher_id, order.id, 1);

  std::int64_t held = 0;
  const auto move_at = [&](std::optional<Time> time, ledger::Kind kind, Account from, Account to,
                           Money amount) {
    if (!time) return;
    Bookkeeper{.db = db, .order = order.id, .shop = order.shop_id, .time = *time}.move(kind, from, to,
                                                                                       amount);
    held += to == Account::held ? amount.fen : -amount.fen;
  };
  move_at(milestones.paid_at, ledger::Kind::sold, Account::provider, Account::held, order.pay_value);
  move_at(milestones.used_at, ledger::Kind::redeemed, Account::held, Account::merchant, order.pay_value);
  move_at(milestones.refunded_at, ledger::Kind::refunded, Account::held, Account::provider, order.pay_value);
  move_at(order.created_at, ledger::Kind::brought_forward, Account::provider, Account::held,
          {(holds_money(order.status) ? order.pay_value.fen : 0) - held});
}

void audit(sql::Connection& db, const ledger::Complain& complain) {
  for (auto part = booked_after(db, {}); !part.empty(); part = booked_after(db, part.back().id)) {
    for (const Booked& order : part) audit_order(order, complain);
  }
}

}  // namespace linli::orders::books
