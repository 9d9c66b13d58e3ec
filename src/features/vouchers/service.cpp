#include "features/vouchers/service.hpp"

#include "core/text.hpp"
#include "platform/json/read.hpp"
#include "platform/json/write.hpp"

namespace linli::vouchers {
namespace {

// These entries are read back, so their times are in UTC, where no hour comes twice.
std::optional<std::string> load_one(sql::Connection& db, std::int64_t id) {
  return json::encode_if_any(store::find(db, {id}), Zone());
}

std::optional<std::string> load_list(sql::Connection& db, std::int64_t shop) {
  return json::encode(store::listed_at(db, {shop}), Zone());
}

}  // namespace

Service::Service(Runtime runtime)
    : runtime_(runtime),
      by_id_(runtime.make_cache({.name = "voucher", .load = cache::one_by_one(load_one), .filtered = true})),
      by_shop_(runtime.make_cache({.name = "shop-vouchers", .load = cache::one_by_one(load_list)})) {}

Task<std::optional<Voucher>> Service::find(VoucherId id) {
  const cache::Text text = co_await by_id_.get(id.value);
  if (!text) co_return std::nullopt;
  co_return json::decode<Voucher>(*text, Zone());
}

Task<std::vector<Voucher>> Service::listed_at(ShopId shop) {
  const cache::Text text = co_await by_shop_.get(shop.value);
  co_return json::decode<std::vector<Voucher>>(*text, Zone());
}

Task<Result<VoucherId>> Service::create_plain(NewVoucher input) {
  if (input.type && static_cast<Kind>(input.type->value) != Kind::plain) {
    co_return refuse_field("type", "必须是 0；秒杀券请用 /voucher/seckill",
                           "must be 0; flash sales go to /voucher/seckill");
  }
  const auto id = co_await runtime_.sql.transaction(
      [&](sql::Connection& db) { return store::insert(db, make_voucher(input, runtime_.clock.now())); });
  if (id) co_await invalidate(*id, input.shop_id);
  co_return id;
}

Task<> Service::invalidate(VoucherId id, ShopId shop) {
  co_await best_effort(by_id_.invalidate(id.value));
  co_await best_effort(by_shop_.invalidate(shop.value));
}

std::vector<events::Topic> Service::topics() {
  return {{std::string(store::voucher_changed), [this](auto events) { return on_vouchers_changed(events); }}};
}

Task<> Service::on_vouchers_changed(std::span<const std::string> events) {
  for (const std::string& event : events) {
    const VoucherId id{parse_integer(event).value()};
    co_await by_id_.invalidate(id.value);
    if (const auto voucher = co_await find(id)) co_await by_shop_.invalidate(voucher->shop_id.value);
  }
}

}  // namespace linli::vouchers
