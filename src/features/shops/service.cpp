#include "features/shops/service.hpp"

#include "core/text.hpp"
#include "platform/json/write.hpp"

namespace linli::shops {
namespace {

// The list of types is one entry.
constexpr std::int64_t all_types = 0;

std::unexpected<Refusal> no_such_type() {
  return refuse_field("typeId", "不是已有的店铺类型", "is not an existing shop type");
}

}  // namespace

std::unexpected<Refusal> no_such_shop() {
  return refuse("not_found", "店铺不存在", "There is no such shop");
}

Service::Service(Runtime runtime)
    : runtime_(runtime),
      types_(
          runtime.make_cache({.name = "shop-types",
                              .load = [](sql::Connection& db,
                                         std::int64_t) { return json::encode(store::types(db), Zone()); }})),
      shops_(runtime.make_cache({.name = "shop",
                                 .load =
                                     [zone = runtime.zone](sql::Connection& db, std::int64_t id) {
                                       return json::encode_if_any(store::find(db, {id}), zone);
                                     },
                                 .filtered = true})) {}

Task<json::Encoded<std::vector<ShopType>>> Service::types() {
  co_return json::Encoded<std::vector<ShopType>>{co_await types_.get(all_types)};
}

Task<Result<json::Encoded<Shop>>> Service::read(ShopId id) {
  cache::Text text = co_await shops_.get(id.value);
  if (!text) co_return no_such_shop();
  co_return json::Encoded<Shop>{std::move(text)};
}

Task<Result<ShopId>> Service::create(NewShop input) {
  const auto id = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<ShopId> {
    if (!store::find_type(db, input.type_id)) return no_such_type();
    return store::insert(db, make_shop(input, runtime_.clock.now()));
  });
  if (id) co_await best_effort(shops_.invalidate(id->value));
  co_return id;
}

Task<Result<>> Service::edit(ShopEdit edit) {
  const auto edited = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<> {
    const auto shop = store::lock(db, edit.id);
    if (!shop) return no_such_shop();
    if (edit.type_id && !store::find_type(db, *edit.type_id)) return no_such_type();
    store::update(db, apply(*shop, edit, runtime_.clock.now()));
    return {};
  });
  if (edited) co_await best_effort(shops_.invalidate(edit.id.value));
  co_return edited;
}

std::vector<events::Topic> Service::topics() {
  return {{std::string(store::shop_changed), [this](auto events) { return on_shops_changed(events); }},
          {std::string(store::types_changed), [this](auto) { return types_.invalidate(all_types); }}};
}

Task<> Service::on_shops_changed(std::span<const std::string> events) {
  for (const std::string& id : events) co_await shops_.invalidate(parse_integer(id).value());
}

}  // namespace linli::shops
