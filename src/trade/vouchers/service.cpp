#include "trade/vouchers/service.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "common/blocked_words/store.hpp"
#include "shops/merchants/staff.hpp"
#include "platform/json/read.hpp"
#include "platform/json/write.hpp"

namespace linli::vouchers {
namespace {

// The list of sales is one entry.
constexpr std::int64_t all_sales = 0;
constexpr std::int64_t sales_listed = 100;

// These entries are read back, so their times are in UTC, where no hour comes twice.
cache::Rows load_vouchers(sql::Connection& db, const cache::Ids& ids) {
  return json::encode_by_id(store::find_all(db, ids), Zone());
}

}  // namespace

Service::Service(Runtime runtime)
    : runtime_(runtime),
      by_id_(runtime.make_cache({.name = "voucher", .load = load_vouchers, .filtered = true})),
      by_shop_(runtime.make_cache(
          {.name = "shop-vouchers",
           .load = cache::one_by_one([&clock = runtime.clock](sql::Connection& db, std::int64_t shop) {
             return json::encode(store::listed_at(db, {shop}, clock.now()), Zone());
           })})),
      on_offer_(runtime.make_cache(
          {"sales", cache::one_by_one([&clock = runtime.clock](sql::Connection& db, std::int64_t) {
             return json::encode(store::first_on_offer(db, clock.now(), sales_listed), Zone());
           })})) {}

Task<std::optional<Voucher>> Service::find(VoucherId id) {
  const cache::Text text = co_await by_id_.get(id.value);
  if (!text) co_return std::nullopt;
  co_return json::decode<Voucher>(*text, Zone());
}

Task<std::vector<Voucher>> Service::listed_at(ShopId shop) {
  const cache::Text text = co_await by_shop_.get(shop.value);
  co_return json::decode<std::vector<Voucher>>(*text, Zone());
}

Task<std::map<VoucherId, Voucher>> Service::find_all(std::vector<VoucherId> ids) {
  std::map<VoucherId, Voucher> found;
  for (const auto& text :
       json::encoded_where_found<Voucher>(co_await by_id_.get_all(list_of(ids, &VoucherId::value)))) {
    auto voucher = json::decode<Voucher>(text.text, Zone());
    found.emplace(voucher.id, std::move(voucher));
  }
  co_return found;
}

Task<std::vector<Voucher>> Service::open_or_coming() {
  auto sales = json::decode<std::vector<Voucher>>(*co_await on_offer_.get(all_sales), Zone());
  const auto ended = std::erase_if(
      sales, [now = runtime_.clock.now()](const Voucher& sale) { return sale.end_time <= now; });
  if (ended > 0) co_await best_effort(on_offer_.invalidate(all_sales));
  co_return sales;
}

Task<Result<VoucherId>> Service::create_plain(UserId actor, NewVoucher input) {
  if (input.type && static_cast<Kind>(input.type->value) != Kind::plain) {
    co_return refuse_field("type", "必须是 0；秒杀券请用 /voucher/seckill",
                           "must be 0; flash sales go to /voucher/seckill");
  }
  const Time now = runtime_.clock.now();
  const auto voucher = make_voucher(input, Kind::plain, now);
  if (!voucher) co_return std::unexpected(voucher.error());
  const auto id = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<VoucherId> {
    LINLI_TRY(staff::store::require(db, actor, input.shop_id, staff::Role::owner));
    LINLI_TRY(blocked_words::store::screen(db, texts_of(*voucher)));
    const auto inserted = store::insert(db, *voucher);
    if (inserted) store::note(db, actor, audit_trail::Action::voucher_created, *inserted, now);
    return inserted;
  });
  if (id) co_await invalidate(*id, input.shop_id);
  co_return id;
}

Task<> Service::invalidate(VoucherId id, ShopId shop) {
  return best_effort(cache::invalidate({{by_id_, id.value}, {by_shop_, shop.value}, {on_offer_, all_sales}}));
}

std::vector<events::Topic> Service::topics() {
  return {{std::string(store::voucher_changed), [this](auto events) { return on_vouchers_changed(events); }}};
}

Task<> Service::on_vouchers_changed(std::span<const std::string> events) {
  for (const std::string& event : events) {
    const VoucherId id{parse_integer(event).value()};
    co_await cache::invalidate({{by_id_, id.value}, {on_offer_, all_sales}});
    if (const auto voucher = co_await find(id)) co_await by_shop_.invalidate(voucher->shop_id.value);
  }
}

}  // namespace linli::vouchers
