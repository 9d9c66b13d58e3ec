// The members of Service with which a merchant publishes and changes vouchers.

#include "core/text.hpp"
#include "common/blocked_words/store.hpp"
#include "trade/flash_sale/service.hpp"
#include "shops/merchants/staff.hpp"
#include "platform/events/outbox.hpp"

namespace linli::flash_sale {

using audit_trail::Action;
using vouchers::Voucher;

Task<Result<VoucherId>> Service::publish(std::optional<UserId> actor, NewSale input) {
  const Time now = runtime_.clock.now();
  auto voucher = make_voucher(input, vouchers::Kind::flash, now);
  if (!voucher) co_return std::unexpected(voucher.error());
  const auto id = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<VoucherId> {
    LINLI_TRY(staff::store::require(db, actor, input.shop_id, staff::Role::owner));
    LINLI_TRY(blocked_words::store::screen(db, texts_of(*voucher)));
    const auto inserted =
        store::insert(db, *voucher, input.stock.value, json::value_if_given(input.buckets).value_or(1));
    if (inserted) vouchers::store::note(db, actor, Action::voucher_created, *inserted, now);
    return inserted;
  });
  if (!id) co_return id;
  co_await vouchers_.invalidate(*id, input.shop_id);
  co_await best_effort(prepare(*id));
  co_return id;
}

Task<Result<>> Service::edit(UserId actor, VoucherId id, vouchers::Draft draft) {
  return revise(actor, id, Action::voucher_edited,
                [draft](sql::Connection& db, const Voucher& voucher) -> Result<Voucher> {
                  auto edited = apply(voucher, draft);
                  if (edited) LINLI_TRY(blocked_words::store::screen(db, texts_of(*edited)));
                  return edited;
                });
}

Task<Result<>> Service::set_listed(UserId actor, VoucherId id, bool listed) {
  return revise(actor, id, listed ? Action::voucher_listed : Action::voucher_withdrawn,
                [listed](sql::Connection&, Voucher voucher) {
                  voucher.status = listed ? vouchers::Status::listed : vouchers::Status::withdrawn;
                  return voucher;
                });
}

Task<Result<>> Service::set_paused(UserId actor, VoucherId id, bool paused) {
  return revise(actor, id, paused ? Action::voucher_paused : Action::voucher_resumed,
                [paused](sql::Connection&, Voucher voucher) -> Result<Voucher> {
                  if (!is_shown(voucher.status))
                    return refuse("sale_ended", "该券已下架", "It has been withdrawn");
                  voucher.status = paused ? vouchers::Status::paused : vouchers::Status::listed;
                  return voucher;
                });
}

Task<Result<>> Service::raise_total(UserId actor, VoucherId id, std::int64_t total) {
  return revise(
      actor, id, Action::stock_raised,
      [total](sql::Connection& db, Voucher voucher) -> Result<Voucher> {
        const auto ledger = store::lock(db, voucher.id);
        if (!ledger) return refusal_for(Verdict::not_found);
        if (total < ledger->total) {
          return refuse_field("total", fmt::format("不能少于现有的 {}", ledger->total),
                              fmt::format("must not be below the present {}", ledger->total));
        }
        store::set_stock(db, voucher.id, ledger->stock + total - ledger->total);
        return voucher;
      },
      fmt::format(" → {}", total));
}

Task<Result<>> Service::revise(UserId actor, VoucherId id, Action action, Revise change, std::string remark) {
  const auto revised = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<Voucher> {
    const auto found = vouchers::store::lock(db, id);
    if (!found) return vouchers::no_such_voucher();
    LINLI_TRY(staff::store::require(db, actor, found->shop_id, staff::Role::owner));
    auto voucher = change(db, *found);
    if (!voucher) return voucher;
    vouchers::store::revise(db, *voucher);
    vouchers::store::note(db, actor, action, id, runtime_.clock.now(), remark);
    if (voucher->kind == vouchers::Kind::flash)
      events::publish(db, store::sale_changed, std::to_string(id.value));
    return voucher;
  });
  if (!revised) co_return std::unexpected(revised.error());
  co_await vouchers_.invalidate(id, revised->shop_id);
  // Should this fail, the caller hears that the sale may not have changed yet, and the event does it.
  if (revised->kind == vouchers::Kind::flash) co_await loader_.catch_up(*revised);
  box_office_.take_down_sign(id);
  co_return Result<>();
}

}  // namespace linli::flash_sale
