#include "shops/shops/types.hpp"

#include "common/audit_trail/store.hpp"
#include "core/async.hpp"
#include "core/revision.hpp"
#include "platform/json/write.hpp"
#include "platform/sql/errors.hpp"
#include "platform/sql/facts.hpp"
#include "shops/shops/identity.hpp"
#include "shops/shops/store.hpp"

namespace linli::shops {
namespace {

// The list of types is one entry.
constexpr std::int64_t all_types = 0;

std::optional<std::string> load_types(sql::Connection& db, std::int64_t /*entry*/) {
  return json::encode(store::types(db), Zone());
}

std::unexpected<Refusal> type_not_found() {
  return refuse("not_found", "店铺类型不存在", "There is no such shop type");
}

ShopType with_extras(ShopType type, const TypeExtras& extras) {
  json::assign_if_given(type.icon, extras.icon);
  json::assign_if_given(type.sort, extras.sort);
  return type;
}

// No unique index can hold this: it would not fold names as imports do, and older sites may have a name
// twice.
Result<> check_name_is_free(sql::Connection& db, const ShopType& type) {
  sql::facts::set(db, "naming_shop_types", "");  // For its row's lock, so that two admins take turns.
  for (const ShopType& other : store::types(db)) {
    if (other.id != type.id && key_of(other.name) == key_of(type.name))
      return refuse_field("name", "与已有的店铺类型重名", "is that of another shop type");
  }
  return {};
}

ShopTypeId save_type(sql::Connection& db, UserId actor, const ShopType& type,
                     std::vector<audit_trail::Change> changes, Time now) {
  const ShopTypeId id = store::put_type(db, type, now);
  audit_trail::record(db,
                      {.actor = actor,
                       .action = audit_trail::Action::shop_type_saved,
                       .subject = id.value,
                       .detail = type.name,
                       .changes = std::move(changes)},
                      now);
  return id;
}

}  // namespace

Types::Types(Runtime runtime, const Owners& owners)
    : runtime_(runtime),
      owners_(owners),
      cache_(runtime.make_cache({"shop-types", cache::one_by_one(load_types)})) {}

Task<json::Encoded<std::vector<ShopType>>> Types::all() {
  co_return json::Encoded<std::vector<ShopType>>{co_await cache_.get(all_types)};
}

Task<Result<ShopTypeId>> Types::create(UserId actor, NewShopType input,
                                       receipts::Receipt<ShopTypeId> receipt) {
  const ShopType type = with_extras({.name = input.name.value}, input);
  const auto id = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<ShopTypeId> {
    LINLI_TRY(check_name_is_free(db, type));
    return receipt.keep(db, save_type(db, actor, type, {}, runtime_.clock.now()));
  });
  if (id) co_await best_effort(cache_.invalidate(all_types));
  co_return id;
}

Task<Result<ShopTypeId>> Types::edit(UserId actor, ShopTypeEdit edit) {
  const auto id = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<ShopTypeId> {
    const auto type = store::lock_type(db, edit.id);
    if (!type) return type_not_found();
    ShopType edited = with_extras(*type, edit);
    json::assign_if_given(edited.name, edit.name);
    auto changes = audit_trail::changes_between(*type, edited, runtime_.zone);
    if (changes.empty()) return edit.id;
    LINLI_TRY(check_revision(edit.revision, type->revision));
    if (edited.name != type->name) LINLI_TRY(check_name_is_free(db, edited));
    return save_type(db, actor, edited, std::move(changes), runtime_.clock.now());
  });
  if (id) co_await best_effort(cache_.invalidate(all_types));
  co_return id;
}

Task<Result<>> Types::remove(UserId actor, ShopTypeId id) {
  const auto removed = co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<> {
    const auto type = store::lock_type(db, id);
    if (!type) return type_not_found();
    if (owners_.is_applied_for(db, id)) {
      return refuse("type_in_use", "有待审核的申请使用该类型，不能删除",
                    "An application that is waiting has this type, so it cannot be deleted");
    }
    audit_trail::record(db,
                        {.actor = actor,
                         .action = audit_trail::Action::shop_type_deleted,
                         .subject = id.value,
                         .detail = type->name},
                        runtime_.clock.now());
    try {
      store::remove_type(db, id, runtime_.clock.now());
      return {};
    } catch (const sql::Rejected&) {
      return refuse("type_in_use", "该类型下还有店铺，不能删除",
                    "Shops still have this type, so it cannot be deleted");
    }
  });
  if (removed) co_await best_effort(cache_.invalidate(all_types));
  co_return removed;
}

Task<> Types::on_changed(std::vector<std::string> /*events*/) {
  return cache_.invalidate(all_types);
}

}  // namespace linli::shops
