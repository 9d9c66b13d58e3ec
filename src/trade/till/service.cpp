#include "trade/till/service.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/audit_trail/store.hpp"
#include "core/fold.hpp"
#include "people/accounts/store.hpp"
#include "platform/limits/limiter.hpp"
#include "platform/sql/connection.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/store.hpp"
#include "trade/orders/steps.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::till {
namespace {

using orders::Change;
using orders::Order;

constexpr limits::Rate wrong_codes{10, std::chrono::minutes{5}};

std::string wrong_codes_key(UserId cashier) {
  return fmt::format("limit:wrong-codes:{}", cashier.value);
}

std::string name_of(sql::Connection& db, std::optional<UserId> user) {
  const auto found = accounts::store::find_all(db, {user.value_or(UserId{}).value});
  return found.empty() ? "?" : found.front().nick_name;
}

std::string minute_of(Time time, const Zone& zone) {
  return zone.format_precisely(time).substr(0, 16);
}

std::optional<Change> change_by(sql::Connection& db, OrderId id, orders::Event event) {
  const auto history = orders::store::history_of(db, id);
  const auto found = std::ranges::find(history, event, &Change::event);
  return found == history.end() ? std::nullopt : std::optional(*found);
}

Result<> check_redeemable(sql::Connection& db, const Order& order, Time now, const Zone& zone) {
  if (const auto use = change_by(db, order.id, orders::Event::redeem)) {
    const std::string when = minute_of(use->time, zone);
    const std::string who = name_of(db, use->actor_id);
    return refuse("order_used", fmt::format("该券已于 {} 由 {} 核销", when, who),
                  fmt::format("It was redeemed on {} by {}", when, who));
  }
  if (order.is_overdue(now) || change_by(db, order.id, orders::Event::expire)) {
    return refuse("order_expired", "该券已过期", "The voucher has expired");
  }
  if (!is_usable(order.status)) return orders::refusal_in(order.status);
  if (const auto from = vouchers::store::terms_at(db, order.bought()).use_from; now < from) {
    return refuse("not_yet_valid", fmt::format("该券 {} 起才能使用", minute_of(*from, zone)),
                  fmt::format("It can be used from {}", minute_of(*from, zone)));
  }
  return {};
}

Slip slip_of(sql::Connection& db, const Order& order, bool is_prepaid) {
  const vouchers::Terms terms = vouchers::store::terms_at(db, order.bought());
  return {.id = order.id,
          .voucher_id = order.voucher_id,
          .status = order.status,
          .title = terms.title,
          .sub_title = terms.sub_title,
          .rules = terms.rules,
          .shop_id = order.shop_id,
          .shop_name = shops::store::find(db, order.shop_id).value().name,
          .buyer_name = name_of(db, order.user_id),
          .pay_value = order.pay_value,
          .actual_value = terms.actual_value,
          .to_collect = is_prepaid ? Money{0} : order.pay_value};
}

Result<OrderId> order_for(sql::Connection& db, UserId cashier, std::string_view code) {
  const auto id = orders::store::find_by_code(db, code);
  if (!id) return refuse("not_found", "没有这个券码", "There is no such code");
  if (staff::require(db, cashier, orders::store::find(db, *id).value().shop_id, staff::Role::cashier))
    return *id;
  return refuse("other_shop", "这是其他店铺的券", "This voucher is for another shop");
}

}  // namespace

Task<Result<Slip>> Service::look_up(UserId cashier, std::string code) {
  const auto id = co_await resolve(cashier, std::move(code));
  if (!id) co_return std::unexpected(id.error());
  co_return co_await runtime_.sql.read([&](sql::Connection& db) -> Result<Slip> {
    const Order order = orders::store::find(db, *id).value();
    LINLI_TRY(check_redeemable(db, order, runtime_.clock.now(), runtime_.zone));
    return slip_of(db, order, order.status == orders::Status::paid);
  });
}

Task<Result<Slip>> Service::redeem(UserId cashier, std::string code, std::optional<std::string> request_id) {
  const auto id = co_await resolve(cashier, std::move(code));
  if (!id) co_return std::unexpected(id.error());
  const auto slip = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<Slip> {
    const Order order = orders::store::lock(db, *id).value();
    const auto use = change_by(db, *id, orders::Event::redeem);
    if (use && request_id && use->request_id == request_id && use->actor_id == cashier) {
      return slip_of(db, order, use->from == orders::Status::paid);
    }
    const Time now = runtime_.clock.now();
    LINLI_TRY(check_redeemable(db, order, now, runtime_.zone));
    const Order used = steps_.advance(db, order, orders::Event::redeem,
                                      {.now = now, .actor = cashier, .request_id = request_id});
    Slip done = slip_of(db, used, order.status == orders::Status::paid);
    audit_trail::record(db,
                        {.actor = cashier,
                         .action = audit_trail::Action::order_redeemed,
                         .shop = order.shop_id,
                         .subject = id->value,
                         .detail = done.title},
                        now);
    return done;
  });
  if (slip) co_await shops_.invalidate(slip->shop_id);
  co_return slip;
}

Task<Result<OrderId>> Service::resolve(UserId cashier, std::string code) {
  code = ungroup(code);
  const auto id =
      co_await runtime_.sql.read([&](sql::Connection& db) { return order_for(db, cashier, code); });
  // Only wrong codes count, but past the limit a right one is refused too, or guessing could go on.
  const std::string key = wrong_codes_key(cashier);
  if (co_await (id ? limits::has_room : limits::take)(runtime_.redis, key, wrong_codes)) co_return id;
  co_return refuse("too_many_guesses", "错误的券码太多，请几分钟后再试",
                   "Too many wrong codes; try again in a few minutes");
}

Task<> Service::forget(UserId cashier) {
  return runtime_.redis.unlink({wrong_codes_key(cashier)});
}

}  // namespace linli::till
