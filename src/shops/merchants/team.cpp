#include "shops/merchants/team.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/audit_trail/store.hpp"
#include "core/lists.hpp"
#include "people/accounts/store.hpp"
#include "people/notifications/store.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"

namespace linli::merchants {
namespace {

using staff::Role;

constexpr std::size_t max_team = 50;

std::string nick_name_of(sql::Connection& db, UserId user) {
  return accounts::store::find_all(db, {user.value}).at(0).nick_name;
}

// Owners first.
std::vector<Colleague> colleagues_at(sql::Connection& db, const shops::Shop& shop) {
  return db.query<Colleague>(
      "SELECT id, nick_name, icon, MAX(post), MAX(phone) FROM (SELECT user_id, 'owner' AS post, phone FROM merchant_owner WHERE merchant_id = ? "
      "UNION ALL SELECT user_id, 'cashier', phone FROM shop_staff WHERE shop_id = ?) AS posts JOIN " +
          accounts::store::view +
          " AS account ON id = user_id GROUP BY id, nick_name, icon ORDER BY MAX(post) DESC, id",
      shop.merchant_id, shop.id);
}

struct Recruit {
  UserId user;
  std::string masked_phone;
};

Result<Recruit> find_recruit(sql::Connection& db, std::string_view phone) {
  const auto digits = accounts::normalise_phone(phone);
  if (!digits) return accounts::invalid_phone();
  const auto user = accounts::store::find_by_phone(db, *digits);
  if (!user)
    return refuse_field("phone", "尚未注册，请对方先登录一次", "has no account; ask them to log in once");
  return Recruit{.user = *user, .masked_phone = accounts::mask_phone(*digits)};
}

Result<> check_room(sql::Connection& db, const shops::Shop& shop) {
  if (colleagues_at(db, shop).size() < max_team) return {};
  return refuse("team_full", fmt::format("「{}」已有 {} 名员工，不能再添加", shop.name, max_team),
                fmt::format("“{}” has the {} staff that a shop can have", shop.name, max_team));
}

void announce_hiring(sql::Connection& db, UserId actor, const shops::Shop& shop, UserId user, Role role,
                     Time now) {
  const bool is_owner = role == Role::owner;
  audit_trail::record(
      db,
      {.actor = actor,
       .action = is_owner ? audit_trail::Action::owner_added : audit_trail::Action::cashier_added,
       .shop = shop.id,
       .subject = user.value,
       .detail = nick_name_of(db, user)},
      now);
  notifications::store::send_once(
      db, user,
      {.kind = is_owner ? notifications::Kind::made_owner : notifications::Kind::made_cashier,
       .subject_id = {shop.id.value},
       .detail = shop.name,
       .actor_id = actor},
      now);
}

Result<> hire_cashier(sql::Connection& db, UserId actor, ShopId id, const Recruit& recruit, Time now) {
  LINLI_TRY(staff::require(db, actor, id, Role::owner));
  const auto shop = shops::store::lock(db, id);
  if (!shop) return shops::no_such_shop();
  if (shop->merged_into) return shops::was_merged();
  if (staff::role_of(db, recruit.user, id)) return {};
  LINLI_TRY(check_room(db, *shop));
  store::add_cashier(db, id, recruit.user, recruit.masked_phone);
  announce_hiring(db, actor, *shop, recruit.user, Role::cashier, now);
  return {};
}

Result<ChangedShops> appoint_owner(sql::Connection& db, UserId actor, ShopId id, const Recruit& recruit,
                                   Time now) {
  if (!accounts::store::is_admin(db, actor))
    return not_allowed("只有管理员可以添加店主", "Only an admin may add an owner");
  const auto shop = shops::store::lock(db, id);
  if (!shop) return shops::no_such_shop();
  if (shop->merged_into) return shops::was_merged();
  if (staff::role_of(db, recruit.user, id) == Role::owner) return ChangedShops();
  LINLI_TRY(check_room(db, *shop));

  const MerchantId merchant = shop->merchant_id ? *shop->merchant_id : store::insert(db, shop->name);
  store::add_owner(db, merchant, recruit.user, recruit.masked_phone);
  LINLI_TRY(add_branch(db, merchant, *shop));
  announce_hiring(db, actor, *shop, recruit.user, Role::owner, now);
  ChangedShops changed = follow_owners(db, merchant, now);
  changed.push_back(id);
  return distinct(std::move(changed));
}

// They keep no post at any branch, not even one that they had as a cashier before.
ChangedShops dismiss_owner(sql::Connection& db, MerchantId merchant, UserId owner, Time now) {
  store::remove_owner(db, merchant, owner);
  for (const shops::Shop& branch : shops::store::branches_of(db, merchant))
    store::remove_cashier(db, branch.id, owner);
  return follow_owners(db, merchant, now);
}

}  // namespace

std::vector<Workplace> workplaces_of(sql::Connection& db, UserId user) {
  const auto posts = staff::posts_of(db, user);
  std::vector<Workplace> workplaces;
  for (const shops::Shop& shop : shops::store::successors_of(db, list_of(posts, &staff::Post::shop_id))) {
    const auto post = std::ranges::find(posts, shop.id, &staff::Post::shop_id);
    if (post == posts.end()) continue;
    workplaces.push_back({.shop_id = shop.id,
                          .shop_name = shop.name,
                          .role = post->role,
                          .merchant_id = shop.merchant_id,
                          .status = shop.status});
  }
  return workplaces;
}

Result<std::vector<Member>> team_of(sql::Connection& db, UserId owner, ShopId shop) {
  LINLI_TRY(staff::require(db, owner, shop, Role::owner));
  const auto place = shops::store::find(db, shop);
  if (!place) return shops::no_such_shop();
  const auto branches = place->merchant_id
                            ? list_of(shops::store::branches_of(db, *place->merchant_id), &shops::Shop::id)
                            : std::vector{shop};
  return list_of(colleagues_at(db, *place), [&](const Colleague& colleague) {
    auto worked_at = list_of(staff::posts_of(db, colleague.user_id), &staff::Post::shop_id);
    std::erase_if(worked_at, [&](ShopId at) { return std::ranges::count(branches, at) == 0; });
    return Member{colleague, std::move(worked_at)};
  });
}

Result<Hired> add_member(sql::Connection& db, UserId actor, const NewMember& input, Time now) {
  LINLI_TRY(staff::require(db, actor, input.id, Role::owner));
  const auto recruit = find_recruit(db, input.phone.value);
  if (!recruit) return std::unexpected(recruit.error());
  if (input.role == Role::owner) {
    const auto changed = appoint_owner(db, actor, input.id, *recruit, now);
    if (!changed) return std::unexpected(changed.error());
    return Hired{.user = recruit->user, .changed = *changed};
  }
  std::vector<ShopId> branches = or_empty(input.shop_ids);
  if (branches.size() > max_branches)
    return refuse_field("shopIds", fmt::format("最多 {} 家", max_branches),
                        fmt::format("can be at most {}", max_branches));
  branches.push_back(input.id);
  for (const ShopId branch : distinct(std::move(branches)))
    LINLI_TRY(hire_cashier(db, actor, branch, *recruit, now));
  return Hired{.user = recruit->user};
}

Result<ChangedShops> remove_member(sql::Connection& db, UserId actor, ShopId shop, UserId member, Time now) {
  if (actor != member) LINLI_TRY(staff::require(db, actor, shop, Role::owner));
  const auto role = staff::role_of(db, member, shop);
  if (!role) return ChangedShops();
  if (role == Role::owner && !accounts::store::is_admin(db, actor)) {
    return not_allowed("只有管理员可以移除店主", "Only an admin may remove an owner");
  }
  audit_trail::record(db,
                      {.actor = actor,
                       .action = audit_trail::Action::staff_removed,
                       .shop = shop,
                       .subject = member.value,
                       .detail = nick_name_of(db, member)},
                      now);
  if (role == Role::owner)
    return dismiss_owner(db, shops::store::find(db, shop).value().merchant_id.value(), member, now);
  store::remove_cashier(db, shop, member);
  return ChangedShops();
}

}  // namespace linli::merchants
