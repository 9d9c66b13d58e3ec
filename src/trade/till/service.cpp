#include "trade/till/service.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/audit_trail/store.hpp"
#include "core/fold.hpp"
#include "core/lists.hpp"
#include "platform/limits/limiter.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/store.hpp"
#include "trade/orders/alike.hpp"
#include "trade/orders/store.hpp"
#include "trade/orders/uses.hpp"
#include "trade/till/checks.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::till {
namespace {

using orders::Order;
using orders::uses::Use;

constexpr limits::Rate wrong_codes{10, std::chrono::minutes{5}};

std::string wrong_codes_key(UserId cashier) {
  return fmt::format("limit:wrong-codes:{}", cashier.value);
}

std::vector<Order> alike_now(sql::Connection& db, const Order& order, Time now) {
  return alike_among(db, orders::store::usable_of(db, order.user_id, order.voucher_id), order, now);
}

// The uses that a scan asks for, in their order.
Result<std::vector<Use>> plan(const std::vector<Order>& alike, const vouchers::Terms& terms, ShopId branch,
                              std::int64_t count) {
  std::vector<Use> uses;
  for (const Order& order : alike) {
    Money due = order.status == orders::Status::reserved ? order.pay_value : Money{0};
    for (std::int64_t left = uses_left(order, terms); left > 0 && std::ssize(uses) < count; --left)
      uses.push_back({.order_id = order.id, .shop_id = branch, .collected = std::exchange(due, Money{0})});
  }
  if (std::ssize(uses) == count) return uses;
  return refuse_field("count", fmt::format("最多为 {}", uses.size()),
                      fmt::format("can be at most {}", uses.size()));
}

// With the order as it stands, be that before those uses or after them.
Slip slip_of(sql::Connection& db, OrderId id, const std::vector<Use>& uses, Time now) {
  const Order order = orders::store::find(db, id).value();
  const vouchers::Terms terms = vouchers::store::terms_at(db, order.bought());
  Slip slip{.id = order.id,
            .voucher_id = order.voucher_id,
            .status = order.status,
            .title = terms.title,
            .sub_title = terms.sub_title,
            .rules = terms.rules,
            .shop_id = uses.front().shop_id,
            .shop_name = shops::store::find(db, uses.front().shop_id).value().name,
            .buyer_name = name_of(db, order.user_id),
            .pay_value = order.pay_value,
            .actual_value = terms.actual_value,
            .items = terms.items,
            .uses = terms.uses,
            .uses_left = uses_left(order, terms),
            .available = uses_left(alike_now(db, order, now), terms),
            .count = std::ssize(uses),
            .order_ids = distinct(list_of(uses, &Use::order_id))};
  for (const Use& use : uses) {
    slip.to_collect.fen += use.collected.fen;
    if (use.id != 0) slip.use_ids.push_back(use.id);
  }
  return slip;
}

std::vector<Use> earlier_try(sql::Connection& db, UserId cashier, const Order& order,
                             const Redemption& redemption) {
  if (!redemption.request_id) return {};
  auto uses = orders::uses::made_by(db, cashier, redemption.request_id->value, order);
  if (!redemption.count) std::erase_if(uses, [&](const Use& use) { return use.order_id != order.id; });
  return uses;
}

std::unexpected<Refusal> count_changed(std::int64_t available) {
  return refuse("count_changed", fmt::format("该券刚有变动，现在可用 {} 次，请确认后再核销", available),
                fmt::format("It has just changed, and has {} uses left; look at it again", available));
}

}  // namespace

Task<Result<Slip>> Service::look_up(UserId cashier, Scan scan) {
  const auto found = co_await resolve(cashier, scan);
  if (!found) co_return std::unexpected(found.error());
  co_return co_await runtime_.sql.read([&](sql::Connection& db) -> Result<Slip> {
    const auto& [order, branch] = *found;
    const Time now = runtime_.clock.now();
    LINLI_TRY(check_redeemable(db, order, branch, now, runtime_.zone));
    const auto uses = plan(scan.count ? alike_now(db, order, now) : std::vector{order},
                           vouchers::store::terms_at(db, order.bought()), branch.id,
                           json::value_if_given(scan.count).value_or(1));
    if (!uses) return std::unexpected(uses.error());
    return slip_of(db, order.id, *uses, now);
  });
}

Task<Result<Slip>> Service::redeem(UserId cashier, Redemption redemption) {
  const auto found = co_await resolve(cashier, redemption);
  if (!found) co_return std::unexpected(found.error());
  auto slip = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return use(db, cashier, *found, redemption); });
  if (slip) co_await shops_.invalidate(slip->shop_id);
  co_return slip;
}

Result<Slip> Service::use(sql::Connection& db, UserId cashier, const Found& found,
                          const Redemption& redemption) const {
  // All at once and by id, so that two tills with different codes of one buyer take turns.
  auto usable = orders::store::lock_usable_of(db, found.order.user_id, found.order.voucher_id);
  const Order order = orders::store::lock(db, found.order.id).value();
  const Time now = runtime_.clock.now();
  if (const auto made = earlier_try(db, cashier, order, redemption); !made.empty()) {
    const auto is_undone = [&](const Use& one) { return orders::uses::find(db, one.id).value().is_undone; };
    if (std::ranges::any_of(made, is_undone))
      return refuse("use_undone", "这次核销已被撤销，请重新扫码",
                    "That redemption has since been taken back; scan it again");
    return slip_of(db, order.id, made, now);
  }

  LINLI_TRY(check_redeemable(db, order, found.branch, now, runtime_.zone));
  const vouchers::Terms terms = vouchers::store::terms_at(db, order.bought());
  const auto alike = alike_among(db, std::move(usable), order, now);
  if (const std::int64_t available = uses_left(alike, terms);
      redemption.seen_available.value_or(available) != available)
    return count_changed(available);
  auto uses = plan(redemption.count ? alike : std::vector{order}, terms, found.branch.id,
                   json::value_if_given(redemption.count).value_or(1));
  if (!uses) return std::unexpected(uses.error());

  const orders::Cause cause{.now = now,
                            .actor = cashier,
                            .request_id = json::value_if_given(redemption.request_id),
                            .branch = found.branch.id};
  for (Use& planned : *uses) {
    steps_.use(db, orders::store::find(db, planned.order_id).value(), cause);
    planned.id = orders::uses::latest_of(db, planned.order_id).value();
    audit_trail::record(db,
                        {.actor = cashier,
                         .action = audit_trail::Action::order_redeemed,
                         .shop = found.branch.id,
                         .subject = planned.order_id.value,
                         .detail = terms.title},
                        now);
  }
  return slip_of(db, order.id, *uses, now);
}

Task<Result<>> Service::undo(UserId cashier, std::int64_t use_id) {
  const auto branch = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<ShopId> {
    const auto use = orders::uses::find(db, use_id);
    if (!use || use->cashier != cashier)
      return not_allowed("只能撤销自己的核销", "You can take back only a use that you made");
    LINLI_TRY(staff::require(db, cashier, use->shop_id, staff::Role::cashier));
    const Order order = orders::store::lock(db, use->order_id).value();
    if (orders::uses::find(db, use_id).value().is_undone) return use->shop_id;
    const Time now = runtime_.clock.now();
    if (now >= use->time + orders::uses::time_to_undo)
      return refuse("too_late", "已超过十分钟，请联系平台客服撤销",
                    "Ten minutes have passed; ask the site's support");
    if (orders::uses::latest_of(db, order.id) != use_id) return orders::order_changed();
    LINLI_TRY(orders::Corrections(steps_).undo_use(db, order, {.now = now, .actor = cashier}));
    return use->shop_id;
  });
  if (!branch) co_return std::unexpected(branch.error());
  co_await shops_.invalidate(*branch);
  co_return Result<>();
}

Task<Result<Service::Found>> Service::resolve(UserId cashier, Scan scan) {
  bool is_a_guess = true;  // A shopper who has come to the wrong branch is none.
  auto found = co_await runtime_.sql.read([&](sql::Connection& db) -> Result<Found> {
    const auto id = orders::store::find_by_code(db, ungroup(scan.code.value));
    if (!id) return refuse("not_found", "没有这个券码", "There is no such code");
    const Order order = orders::store::find(db, *id).value();
    const auto branch = branch_for(db, order, cashier, scan.shop_id);
    is_a_guess = !branch && !works_for_its_merchant(db, order, cashier);
    if (!branch) return std::unexpected(branch.error());
    return Found{order, *branch};
  });
  // Only wrong codes count, but past the limit a right one is refused too, or guessing could go on.
  const std::string key = wrong_codes_key(cashier);
  if (co_await (is_a_guess ? limits::take : limits::has_room)(runtime_.redis, key, wrong_codes))
    co_return found;
  co_return refuse("too_many_guesses", "错误的券码太多，请几分钟后再试",
                   "Too many wrong codes; try again in a few minutes");
}

Task<> Service::forget(UserId cashier) {
  return runtime_.redis.unlink({wrong_codes_key(cashier)});
}

}  // namespace linli::till
