// The members of Service that run without a request.

#include "core/log.hpp"
#include "trade/flash_sale/keys.hpp"
#include "trade/flash_sale/service.hpp"

namespace linli::flash_sale {
namespace {

using redis::Command;

// Below this many orders in a round, a pause makes the next transaction larger and so cheaper per order.
constexpr std::size_t worthwhile_batch = 1000;
constexpr Millis store_pause{50};
constexpr Millis watch_pause{250};
constexpr Millis longest_final_store{10'000};
constexpr Millis longest_settling{1500};
constexpr Millis overdue_after{15'000};

}  // namespace

void Service::start_background_work(Millis audit_interval) {
  TaskGroup& tasks = runtime_.tasks;
  tasks.spawn(best_effort(warm_shops_with_sales()));
  tasks.repeat("storing orders", store_pause, [this] { return store_orders(); });
  tasks.repeat("watching the sales in Redis", watch_pause, [this] { return watch(); });
  tasks.repeat("auditing the sales", audit_interval,
               [this, audit_interval] { return audit_in_turn(audit_interval); });
}

Task<> Service::store_orders() {
  while (co_await consumer_.deliver_some() >= worthwhile_batch && !runtime_.tasks.stopping()) {
  }
}

Task<> Service::store_remaining_orders() {
  // Other processes may keep the streams busy, and what is left is safe there.
  const auto deadline = Steady::now() + longest_final_store;
  while (co_await consumer_.deliver_some() > 0 && Steady::now() < deadline) {
  }
}

Task<> Service::store_pending_orders() {
  for (const vouchers::Voucher& voucher : co_await current())
    co_await bookkeeper_.store_overdue(voucher.id, co_await count_buckets(runtime_.sql, voucher.id),
                                       Millis{0});
}

Task<> Service::watch() {
  if (co_await sweep_.run_if_needed([this] { return reload_all(); })) co_await warm_shops_with_sales();
  // If this fails, the next audit finds the same drift.
  for (const VoucherId voucher : bookkeeper_.take_suspects()) {
    log::warn("reloading sale {}, where MySQL overruled Redis", voucher.value);
    co_await repair(voucher);
  }
}

Task<> Service::reload_all() {
  for (const vouchers::Voucher& voucher : co_await current()) {
    if (runtime_.tasks.stopping()) break;
    co_await repair(voucher.id);
  }
}

Task<> Service::wait_until_settled() {
  const auto deadline = Steady::now() + longest_settling;
  while (!co_await sweep_.is_done()) {
    if (Steady::now() > deadline) throw Unavailable("the sales are still being reloaded");
    co_await sleep_for(store_pause);
  }
}

Task<> Service::audit_in_turn(Millis interval) {
  const redis::Reply turn =
      co_await runtime_.redis.call(Command("SET", keys::audit_turn, 1, "NX", "PX", interval * 9 / 10));
  if (turn.nil()) co_return;
  for (const vouchers::Voucher& voucher : co_await current()) {
    if (runtime_.tasks.stopping()) break;
    co_await bookkeeper_.store_overdue(voucher.id, co_await count_buckets(runtime_.sql, voucher.id),
                                       overdue_after);
    const Finding finding = co_await audit(voucher, Auditor::Depth::counts);
    if (finding.state != Finding::State::differ) continue;
    log::warn("repairing sale {}: {}", voucher.id.value, finding.detail);
    co_await repair(voucher.id);
  }
}

}  // namespace linli::flash_sale
