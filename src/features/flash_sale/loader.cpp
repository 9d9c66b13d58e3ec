#include "features/flash_sale/loader.hpp"

#include "features/flash_sale/keys.hpp"
#include "features/flash_sale/scripts.hpp"
#include "features/flash_sale/store.hpp"
#include "features/vouchers/store.hpp"
#include "platform/lock/lock.hpp"

namespace linli::flash_sale {
namespace {

using redis::Command;

// Longer than the lease of a holder that died.
constexpr Millis hold_wait{5000};

// Lua can unpack about 8,000 values.
constexpr std::int64_t holders_per_page = 2000;

}  // namespace

Task<> Loader::load_if_missing(VoucherId voucher) {
  if (co_await is_loaded(voucher)) co_return;
  lock::Lock hold(runtime_.redis, runtime_.tasks, keys::hold(voucher));
  if (!co_await hold.acquire(Millis{0})) co_return;
  if (!co_await is_loaded(voucher)) co_await load(voucher, hold);
  co_await hold.release();
}

Task<> Loader::reload(VoucherId voucher) {
  lock::Lock hold(runtime_.redis, runtime_.tasks, keys::hold(voucher));
  if (!co_await hold.acquire(hold_wait)) throw Unavailable("another process is holding the sale");
  co_await load(voucher, hold);
  co_await hold.release();
}

Task<> Loader::catch_up(vouchers::Voucher voucher) {
  if (!co_await is_behind(voucher)) co_return;
  lock::Lock hold(runtime_.redis, runtime_.tasks, keys::hold(voucher.id));
  if (!co_await hold.acquire(hold_wait)) throw Unavailable("another process is holding the sale");
  if (co_await is_behind(voucher)) co_await load(voucher.id, hold);
  co_await hold.release();
}

Task<bool> Loader::is_behind(const vouchers::Voucher& voucher) {
  const redis::Reply loaded =
      co_await runtime_.redis.call(Command("HGET", keys::sale(voucher.id), "revision"));
  if (loaded.nil()) co_return runtime_.clock.now() < voucher.end_time.value() + kept_after_end;
  co_return loaded.integer() < voucher.revision;
}

Task<> Loader::load(VoucherId voucher, lock::Lock& hold) {
  // Nothing is accepted under the hold, so after this the new epoch fails only orders that Redis has lost.
  const std::vector<std::string> pending = co_await bookkeeper_.pending_in(voucher);
  co_await events::deliver(runtime_.sql, bookkeeper_.topic(), pending);

  const auto before =
      co_await runtime_.sql.read([voucher](sql::Connection& db) { return store::find(db, voucher); });
  if (!before) co_return;

  // The hold is checked after the epoch was read, and the epoch is raised only from that value. So a loader
  // that stalls and loses the hold cannot raise it behind the back of the next.
  co_await step(voucher, hold, Command("clear"));
  const auto epoch = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return store::begin_epoch(db, voucher, before->epoch); });
  if (!epoch) throw Unavailable("another process loaded the sale at the same time");
  const vouchers::Voucher& terms = epoch->voucher;
  const Millis lifetime = std::max(terms.end_time.value() - runtime_.clock.now(), Millis{0}) + kept_after_end;

  // Orders can be cancelled meanwhile, so the stock follows the buyers that were really copied.
  std::int64_t stock = epoch->ledger.total;
  co_await for_each_page_of_holders(runtime_.sql, voucher, [&](const std::vector<orders::Holder>& holders) {
    stock -= std::ssize(holders);
    Command arguments("buyers", lifetime);
    for (const orders::Holder& holder : holders) arguments.add(holder.user_id).add(holder.order_id);
    return step(voucher, hold, std::move(arguments));
  });
  Command fields("open", lifetime, "epoch", epoch->ledger.epoch, "stock", std::max<std::int64_t>(stock, 0),
                 "total", epoch->ledger.total, "begin", terms.begin_time.value(), "end", closing_time(terms),
                 "revision", terms.revision);
  if (terms.status == vouchers::Status::paused) fields.add("paused").add(1);
  if (terms.new_customers_only) fields.add("new_at").add(terms.shop_id);
  co_await step(voucher, hold, std::move(fields));
}

Task<> Loader::step(VoucherId voucher, const lock::Lock& hold, Command arguments) {
  const redis::Reply done = co_await runtime_.redis.run(
      scripts::load, {keys::sale(voucher), keys::buyers(voucher), keys::hold(voucher)},
      Command(hold.owner(), arguments));
  if (done.integer() == 0) throw Unavailable("the hold on the sale was lost while loading it");
}

Task<bool> Loader::is_loaded(VoucherId voucher) {
  co_return (co_await runtime_.redis.call(Command("HEXISTS", keys::sale(voucher), "epoch"))).integer() == 1;
}

Task<> for_each_page_of_holders(sql::Pool& sql, VoucherId voucher,
                                std::function<Task<>(const std::vector<orders::Holder>&)> visit) {
  for (UserId after{-1};;) {
    const auto page = co_await sql.read([&](sql::Connection& db) {
      return orders::store::holders_after(db, voucher, after, holders_per_page);
    });
    if (!page.empty()) co_await visit(page);
    if (std::ssize(page) < holders_per_page) co_return;
    after = page.back().user_id;
  }
}

}  // namespace linli::flash_sale
