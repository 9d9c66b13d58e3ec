#include "trade/vouchers/editor.hpp"

#include "common/blocked_words/store.hpp"
#include "shops/merchants/staff.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::vouchers {

using audit_trail::Action;

Task<Result<VoucherId>> Editor::create_plain(UserId actor, NewVoucher input) {
  if (input.type && static_cast<Kind>(input.type->value) != Kind::plain) {
    co_return refuse_field("type", "必须是 0；秒杀券请用 /voucher/seckill",
                           "must be 0; flash sales go to /voucher/seckill");
  }
  co_return co_await create(actor, std::move(input), Kind::plain, store::insert);
}

Task<Result<>> Editor::edit(UserId actor, VoucherId id, Draft draft) {
  const auto replace_terms = [draft = std::move(draft)](sql::Connection& db,
                                                        const Voucher& voucher) -> Result<Voucher> {
    auto edited = apply(voucher, draft);
    if (edited) LINLI_TRY(blocked_words::store::screen(db, texts_of(*edited)));
    return edited;
  };
  return revise(actor, id, {.action = Action::voucher_edited, .apply = replace_terms});
}

Task<Result<>> Editor::set_listed(UserId actor, VoucherId id, bool listed) {
  const auto set_status = [listed](sql::Connection&, Voucher voucher) {
    voucher.status = listed ? Status::listed : Status::withdrawn;
    return voucher;
  };
  return revise(actor, id,
                {.action = listed ? Action::voucher_listed : Action::voucher_withdrawn, .apply = set_status});
}

Task<Result<>> Editor::set_paused(UserId actor, VoucherId id, bool paused) {
  const auto set_status = [paused](sql::Connection&, Voucher voucher) -> Result<Voucher> {
    if (!is_shown(voucher.status)) return refuse("sale_ended", "该券已下架", "It has been withdrawn");
    voucher.status = paused ? Status::paused : Status::listed;
    return voucher;
  };
  return revise(actor, id,
                {.action = paused ? Action::voucher_paused : Action::voucher_resumed, .apply = set_status});
}

Task<Result<VoucherId>> Editor::create(Actor actor, NewVoucher input, Kind kind, Insert insert) {
  const Time now = runtime_.clock.now();
  const auto voucher = make_voucher(input, kind, now);
  if (!voucher) co_return std::unexpected(voucher.error());

  const auto id = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<VoucherId> {
    LINLI_TRY(staff::require(db, actor, input.shop_id, staff::Role::owner));
    LINLI_TRY(blocked_words::store::screen(db, texts_of(*voucher)));
    const auto inserted = insert(db, *voucher);
    if (inserted) store::note(db, actor, Action::voucher_created, *inserted, now);
    return inserted;
  });
  if (id) co_await vouchers_.invalidate(*id, input.shop_id);
  co_return id;
}

Task<Result<>> Editor::revise(UserId actor, VoucherId id, Change change) {
  const auto revised = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<Voucher> {
    const auto found = store::lock(db, id);
    if (!found) return no_such_voucher();
    LINLI_TRY(staff::require(db, actor, found->shop_id, staff::Role::owner));
    auto voucher = change.apply(db, *found);
    if (!voucher) return voucher;
    store::revise(db, *voucher);
    store::note(db, actor, change.action, id, runtime_.clock.now(), change.remark);
    if (voucher->kind == Kind::flash) sales_.note_revision(db, id);
    return voucher;
  });
  if (!revised) co_return std::unexpected(revised.error());

  co_await vouchers_.invalidate(id, revised->shop_id);
  // Should this fail, the caller hears that the sale may not have changed yet, and an event does it.
  if (revised->kind == Kind::flash) co_await sales_.take_up_revision(*revised);
  co_return Result<>();
}

}  // namespace linli::vouchers
