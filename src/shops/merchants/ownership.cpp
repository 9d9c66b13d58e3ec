#include "shops/merchants/ownership.hpp"

#include <fmt/format.h>

#include "common/audit_trail/store.hpp"
#include "core/lists.hpp"
#include "people/notifications/store.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"

namespace linli::merchants {
namespace {

MerchantId split_off(sql::Connection& db, const shops::Shop& shop) {
  const MerchantId own = store::insert(db, shop.name);
  for (const UserId owner : store::owners_of(db, shop.merchant_id.value())) store::add_owner(db, own, owner);
  return own;
}

}  // namespace

std::unexpected<Refusal> no_such_merchant() {
  return refuse("not_found", "商户不存在", "There is no such merchant");
}

Result<> add_branch(sql::Connection& db, MerchantId merchant, const shops::Shop& shop) {
  if (shop.merchant_id == merchant) return {};
  if (shops::store::branches_of(db, merchant).size() >= max_branches) {
    return refuse("too_many_branches", fmt::format("一个商户最多 {} 家门店", max_branches),
                  fmt::format("A merchant can have at most {} branches", max_branches));
  }
  if (shop.merchant_id) store::remove_cashiers_at(db, shop.id);
  shops::store::set_merchant(db, shop.id, merchant);
  return {};
}

Result<ChangedShops> move_shop(sql::Connection& db, UserId admin, const Move& move, Time now) {
  if (move.merchant_id && !store::lock(db, *move.merchant_id))
    return refuse_field("merchantId", "不是已有的商户", "is not an existing merchant");
  const auto shop = shops::store::lock(db, move.id);
  if (!shop) return shops::no_such_shop();
  if (shop->merged_into) return shops::was_merged();
  if (!move.merchant_id && !shop->merchant_id) return refuse_field("merchantId", "不能为空", "is required");
  const bool is_there = move.merchant_id ? move.merchant_id == shop->merchant_id
                                         : shops::store::branches_of(db, *shop->merchant_id).size() == 1;
  if (is_there) return ChangedShops();

  const MerchantId merchant = move.merchant_id ? *move.merchant_id : split_off(db, *shop);
  std::vector<UserId> owners = staff::owners_of(db, shop->id);
  std::ranges::copy(store::owners_of(db, merchant), std::back_inserter(owners));
  LINLI_TRY(add_branch(db, merchant, *shop));
  const std::string story =
      fmt::format("{} → {} · {}", shop->name, store::find(db, merchant).value().name, move.reason.value);
  notifications::store::send(db, distinct(std::move(owners)),
                             {notifications::Kind::shop_moved, {shop->id.value}, story}, now);
  const auto name_of = [&](std::optional<MerchantId> id) {
    return id ? std::optional(store::find(db, *id).value().name) : std::nullopt;
  };
  audit_trail::record(
      db,
      {.actor = admin,
       .action = audit_trail::Action::shop_moved,
       .shop = shop->id,
       .subject = shop->id.value,
       .detail = move.reason.value,
       .changes = {{.member = "merchantId", .from = name_of(shop->merchant_id), .to = name_of(merchant)}}},
      now);
  ChangedShops changed = follow_owners(db, merchant, now);
  changed.push_back(shop->id);
  return distinct(std::move(changed));
}

void hand_over(sql::Connection& db, ShopId shop, UserId owner) {
  const shops::Shop handed = shops::store::lock(db, shop).value();
  const auto owned = store::owned_by(db, owner);
  MerchantId merchant = handed.merchant_id.value_or(owned.empty() ? MerchantId{} : owned.front());
  if (merchant == MerchantId{}) merchant = store::insert(db, handed.name);
  store::add_owner(db, merchant, owner);
  add_branch(db, merchant, handed).value();
}

ChangedShops follow_owners(sql::Connection& db, MerchantId merchant, Time now) {
  store::lock(db, merchant);  // Of two owners who go at once, the second then sees that the first has gone.
  const bool has_owner = store::has_active_owner(db, merchant);
  ChangedShops changed = has_owner ? shops::store::lock_lacking_an_owner(db, merchant)
                                   : shops::store::lock_open_branches(db, merchant);
  const audit_trail::Change change{
      .member = "status", .from = has_owner ? "suspended" : "open", .to = has_owner ? "open" : "suspended"};
  for (const ShopId shop : changed) {
    shops::store::set_status(db, shop, has_owner ? shops::Status::open : shops::Status::suspended,
                             !has_owner);
    audit_trail::record(db,
                        {.actor = Actor::system(),
                         .action = audit_trail::Action::shop_status_set,
                         .shop = shop,
                         .subject = shop.value,
                         .detail = "",
                         .changes = {change}},
                        now);
  }
  return changed;
}

ChangedShops follow_owner(sql::Connection& db, UserId owner, Time now) {
  ChangedShops changed;
  for (const MerchantId merchant : store::owned_by(db, owner))
    std::ranges::copy(follow_owners(db, merchant, now), std::back_inserter(changed));
  return changed;
}

}  // namespace linli::merchants
