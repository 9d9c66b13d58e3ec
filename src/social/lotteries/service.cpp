#include "social/lotteries/service.hpp"

#include "common/audit_trail/store.hpp"
#include "core/async.hpp"
#include "people/accounts/model.hpp"
#include "people/notifications/store.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"
#include "social/lotteries/entry_set.hpp"
#include "social/lotteries/store.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/branches.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::lotteries {
namespace {

Result<> check_draw_time(Time draw_time, const vouchers::Voucher& prize, Time now) {
  if (draw_time <= now || draw_time > now + std::chrono::days{366}) {
    return refuse_field("drawTime", "必须在未来一年之内", "must be within the coming year");
  }
  if (draw_time >= prize.use_until.value_or(Time::max())) {
    return refuse_field("drawTime", "必须早于奖品的使用期限", "must be before the prize's use window ends");
  }
  return {};
}

Result<> check_in_business(sql::Connection& db, ShopId id) {
  const shops::Shop shop = shops::store::successor_of(db, id).value();
  if (shop.status != shops::Status::open) return shops::not_in_business(shop);
  return {};
}

// Gives the lottery if it has still to be drawn.
std::optional<Lottery> close(sql::Connection& db, LotteryId id) {
  const auto lottery = store::lock(db, id);
  if (!lottery || lottery->status == Status::drawn) return std::nullopt;
  store::set_status(db, id, Status::closed);
  return lottery;
}

// A prize is a reserved order with nothing to pay. It refuses a winner who has left the site.
Result<> hand_out(sql::Connection& db, LotteryId id, const std::vector<UserId>& winners, OrderId first_order,
                  Time now) {
  const Lottery lottery = store::lock(db, id).value();
  if (lottery.status == Status::drawn) return {};
  orders::OrderForm form{
      vouchers::store::terms_at(db, vouchers::Revision{lottery.voucher_id, lottery.revision})};
  const auto holder =
      vouchers::lock_best_holder(db, promised_branches(form.terms, lottery.shop_id), lottery.shop_id);
  if (!holder) {  // Every shop that would take the prize has closed, so nobody wins.
    store::set_status(db, id, Status::drawn);
    return {};
  }
  form.terms.shop_id = holder->id;
  form.terms.pay_value = {};
  form.terms.hold_minutes.reset();
  std::vector<orders::Order> prizes;
  for (const UserId winner : winners) {
    const OrderId order{first_order.value + std::ssize(prizes)};
    if (!store::award(db, id, winner, order)) return accounts::no_such_user();
    prizes.push_back(form.fill(order, winner, now));
    notifications::store::send(db, {winner},
                               {notifications::Kind::lottery_won, {order.value}, form.terms.title}, now);
  }
  if (!orders::store::try_insert(db, prizes)) throw std::logic_error("an order id came twice");
  store::set_status(db, id, Status::drawn);
  return {};
}

}  // namespace

std::unexpected<Refusal> no_such_lottery() {
  return refuse("not_found", "抽奖不存在", "There is no such lottery");
}

Task<Result<LotteryId>> Service::create(UserId actor, NewLottery input,
                                        receipts::Receipt<LotteryId> receipt) {
  const Time now = std::chrono::floor<std::chrono::seconds>(runtime_.clock.now());
  const Time draw_time = std::chrono::floor<std::chrono::seconds>(input.draw_time);
  return runtime_.sql.transaction([=](sql::Connection& db) -> Result<LotteryId> {
    const auto prize = vouchers::store::find(db, input.voucher_id);
    if (!prize) return vouchers::no_such_voucher();
    LINLI_TRY(staff::require(db, actor, prize->shop_id, staff::Role::owner));
    if (prize->kind != vouchers::Kind::plain)
      return refuse_field("voucherId", "必须是普通券", "must be a plain voucher");
    LINLI_TRY(check_in_business(db, prize->shop_id));
    LINLI_TRY(check_draw_time(draw_time, *prize, now));
    const LotteryId id = store::insert(db,
                                       {.shop_id = prize->shop_id,
                                        .voucher_id = prize->id,
                                        .revision = prize->revision,
                                        .prizes = input.prizes.value,
                                        .draw_time = draw_time},
                                       prize->title, now);
    audit_trail::record(db,
                        {.actor = actor,
                         .action = audit_trail::Action::lottery_created,
                         .shop = prize->shop_id,
                         .subject = id.value,
                         .detail = prize->title},
                        now);
    return receipt.keep(db, id);
  });
}

Task<Result<>> Service::cancel(UserId actor, LotteryId id) {
  return runtime_.sql.transaction([actor, id, now = runtime_.clock.now()](sql::Connection& db) -> Result<> {
    const auto lottery = store::lock(db, id);
    if (!lottery) return no_such_lottery();
    LINLI_TRY(staff::require(db, actor, lottery->shop_id, staff::Role::owner));
    if (lottery->entries > 0 || lottery->status != Status::open) {
      return refuse("lottery_under_way", "已有人参加或已开奖，不能取消",
                    "People have entered, or it is over, so it cannot be cancelled");
    }
    store::remove(db, id);
    audit_trail::record(db,
                        {.actor = actor,
                         .action = audit_trail::Action::lottery_cancelled,
                         .shop = lottery->shop_id,
                         .subject = id.value,
                         .detail = ""},
                        now);
    return {};
  });
}

Task<Result<>> Service::enter(UserId user, LotteryId id) {
  const auto entered = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<Lottery> {
    const auto lottery = store::lock(db, id);
    if (!lottery) return no_such_lottery();
    if (lottery->status != Status::open || runtime_.clock.now() >= lottery->draw_time) {
      return refuse("lottery_closed", "抽奖已截止", "The lottery has closed");
    }
    if (staff::role_of(db, user, lottery->shop_id)) {
      return refuse("not_eligible", "本店人员不能参加", "The shop's own staff cannot enter");
    }
    LINLI_TRY(check_in_business(db, lottery->shop_id));
    store::enter(db, id, user);
    return *lottery;
  });
  if (!entered) co_return std::unexpected(entered.error());
  EntrySet entries(runtime_, *entered);
  co_await best_effort(entries.add({user}));
  co_return Result<>();
}

Task<> Service::draw_due() {
  for (const LotteryId id : co_await runtime_.sql.read(
           [this](sql::Connection& db) { return store::due(db, runtime_.clock.now()); })) {
    co_await draw(id);
  }
}

Task<> Service::draw(LotteryId id) {
  const auto lottery = co_await runtime_.sql.transaction([=](sql::Connection& db) { return close(db, id); });
  if (!lottery) co_return;
  EntrySet entries(runtime_, *lottery);
  const auto winners = co_await entries.pick();
  const OrderId first_order{co_await order_ids_.take(lottery->prizes)};
  // If that is refused, the next round draws again from a fresh set.
  co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return hand_out(db, id, winners, first_order, runtime_.clock.now()); });
  co_await entries.discard();
}

Task<> Service::drop_sets_with(UserId entrant) {
  const auto entered = co_await runtime_.sql.read(
      [entrant](sql::Connection& db) { return store::undrawn_entered_by(db, entrant); });
  co_await runtime_.redis.unlink(list_of(entered, EntrySet::key_of));
}

}  // namespace linli::lotteries
