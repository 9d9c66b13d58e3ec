#include "trade/orders/extensions.hpp"

#include <limits>

#include "common/audit_trail/store.hpp"
#include "core/lists.hpp"
#include "platform/events/outbox.hpp"
#include "platform/sql/listing.hpp"
#include "shops/merchants/staff.hpp"
#include "trade/orders/steps.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::orders {
namespace {

constexpr std::int64_t extended_at_once = 200;
constexpr Millis longest_extending{1000};
// By then, a flash order that was queued at the request has been stored.
constexpr std::chrono::seconds time_for_queued_orders{20};

const std::vector unused_statuses{Status::unpaid, Status::reserved, Status::paid};

// Nothing if none of them ever ends.
std::optional<Time> soonest_end(sql::Connection& db, const std::vector<Order>& orders) {
  std::optional<Time> soonest;
  for (const Order& order : orders) {
    const auto end = usable_until(order, vouchers::store::terms_at(db, order.bought()));
    if (end) soonest = std::min(soonest.value_or(*end), *end);
  }
  return soonest;
}

Result<> begin_extension(sql::Connection& db, UserId owner, const Extension& extension, const Zone& zone) {
  const Time now = extension.placed_before;
  const auto voucher = vouchers::store::find(db, extension.voucher);
  if (!voucher) return vouchers::no_such_voucher();
  LINLI_TRY(staff::require(db, owner, voucher->shop_id, staff::Role::owner));
  if (extension.until <= now) return refuse_field("useUntil", "必须晚于现在", "must be in the future");
  const auto soonest = soonest_end(db, store::soonest_to_end(db, voucher->id));
  if (!soonest)
    return refuse_field("useUntil", "无需延长：没有会到期的未使用订单",
                        "would extend nothing: no unused order has an end");
  if (extension.until < *soonest) {
    const std::string end = zone.format_to_minute(*soonest);
    return refuse_field("useUntil", "只能延长，不能早于 " + end,
                        "can only be put off, so it must not be before " + end);
  }
  if (extension.until == *soonest) return {};

  events::publish(db, extension_due, extension);
  if (voucher->kind == vouchers::Kind::flash && !is_over(*voucher, now - time_for_queued_orders))
    events::publish(db, extension_due, extension, time_for_queued_orders);
  vouchers::store::note(
      db, owner, audit_trail::Action::orders_extended, voucher->id, now,
      {{.member = "useUntil", .from = zone.format(*soonest), .to = zone.format(extension.until)}});
  return {};
}

void extend_one(sql::Connection& db, OrderId id, Time until, Time now) {
  Order order = store::lock(db, id).value();
  if (!after(order.status, Event::extend) ||
      !put_off_end(order, vouchers::store::terms_at(db, order.bought()), until))
    return;
  store::set_times(db, order);
  tell_buyer(db, order, notifications::Kind::order_extended, now);
}

std::vector<sql::Place> next_to_extend(sql::Connection& db, const Extension& extension) {
  sql::Listing listing(
      {.table = "voucher_order", .name = "listed_by_voucher", .leading = {"status"}, .time = "created_at"});
  listing.among("status", unused_statuses).where("voucher_id = ?", std::optional(extension.voucher));
  return listing.next(db, extended_at_once, sql::Place{extension.placed_before, extension.id_before.value});
}

}  // namespace

Task<Result<>> Extensions::extend(UserId owner, VoucherId voucher, Time until) {
  const Extension extension{.voucher = voucher,
                            .until = std::chrono::floor<std::chrono::seconds>(until),
                            .placed_before = runtime_.clock.now(),
                            .id_before = {std::numeric_limits<std::int64_t>::max()}};
  auto begun = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return begin_extension(db, owner, extension, runtime_.zone); });
  if (begun) co_await extend_for_a_moment(extension);
  co_return begun;
}

Task<> Extensions::on_due(std::vector<Extension> extensions) {
  for (const Extension& extension : extensions) {
    const auto rest = co_await extend_for_a_moment(extension);
    if (rest)
      co_await runtime_.sql.transaction(
          [&](sql::Connection& db) { events::publish(db, extension_due, *rest); });
  }
}

Task<std::optional<Extension>> Extensions::extend_for_a_moment(Extension extension) {
  for (const auto deadline = Steady::now() + longest_extending; Steady::now() < deadline;) {
    const auto places =
        co_await runtime_.sql.read([&](sql::Connection& db) { return next_to_extend(db, extension); });
    co_await runtime_.sql.transaction([&](sql::Connection& db) {
      for (const std::int64_t id : distinct(list_of(places, &sql::Place::id)))
        extend_one(db, {id}, extension.until, runtime_.clock.now());
    });
    if (std::ssize(places) < extended_at_once) co_return std::nullopt;
    extension.placed_before = places.back().time.value();
    extension.id_before = {places.back().id};
  }
  co_return extension;
}

}  // namespace linli::orders
