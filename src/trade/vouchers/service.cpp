#include "trade/vouchers/service.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "platform/json/read.hpp"
#include "platform/json/write.hpp"
#include "trade/vouchers/store.hpp"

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

Task<> Service::invalidate(VoucherId id, ShopId shop) {
  return best_effort(cache::invalidate({{by_id_, id.value}, {by_shop_, shop.value}, {on_offer_, all_sales}}));
}

Task<> Service::on_vouchers_changed(std::vector<VoucherId> ids) {
  for (const VoucherId id : ids) {
    co_await cache::invalidate({{by_id_, id.value}, {on_offer_, all_sales}});
    if (const auto voucher = co_await find(id)) co_await by_shop_.invalidate(voucher->shop_id.value);
  }
}

}  // namespace linli::vouchers
