#include "shops/merchants/applying.hpp"

#include <fmt/format.h>

#include "common/blocked_words/store.hpp"
#include "core/lists.hpp"
#include "people/accounts/model.hpp"
#include "people/accounts/store.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/merchants/store.hpp"
#include "shops/shops/identity.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"

namespace linli::merchants {
namespace {

constexpr std::size_t max_pending = 5;
constexpr std::size_t max_further_branches = 19;

Result<Premises> check_premises(sql::Connection& db, const NewPremises& input) {
  if (input.shop_id) {
    const auto shop = lock_claimable(db, *input.shop_id);
    if (!shop) return std::unexpected(shop.error());
    return Premises{.shop_id = shop->id,
                    .name = shop->name,
                    .type_id = shop->type_id,
                    .address = shop->address,
                    .x = shop->x,
                    .y = shop->y};
  }
  for (const auto& [field, given] : {std::pair("name", input.name.has_value()),
                                     {"typeId", input.type_id.has_value()},
                                     {"address", input.address.has_value()},
                                     {"x", input.x.has_value()},
                                     {"y", input.y.has_value()}}) {
    if (!given) return refuse_field(field, "不能为空", "is required");
  }
  // The lock keeps it from being deleted before this application can be seen.
  if (!shops::store::lock_type(db, *input.type_id)) return shops::no_such_type();
  LINLI_TRY(blocked_words::store::screen(db, {input.name->value, input.address->value}));
  return Premises{.name = input.name->value,
                  .type_id = *input.type_id,
                  .address = input.address->value,
                  .x = input.x->value,
                  .y = input.y->value};
}

bool are_one_shop(const Premises& one, const Premises& other) {
  return one.shop_id == other.shop_id &&
         shops::identity_of(one.name, one.address) == shops::identity_of(other.name, other.address);
}

Result<std::vector<Premises>> check_all_premises(sql::Connection& db, const NewApplication& input) {
  std::vector<NewPremises> asked = or_empty(input.branches);
  if (asked.size() > max_further_branches)
    return refuse_field("branches", fmt::format("最多 {} 家", max_further_branches),
                        fmt::format("can be at most {}", max_further_branches));
  asked.insert(asked.begin(), static_cast<const NewPremises&>(input));

  std::vector<Premises> all;
  for (const NewPremises& one : asked) {
    const auto premises = check_premises(db, one);
    if (!premises) return std::unexpected(premises.error());
    if (std::ranges::any_of(all, [&](const Premises& earlier) { return are_one_shop(earlier, *premises); }))
      return refuse_field("branches", fmt::format("中「{}」出现了两次", premises->name),
                          fmt::format("has “{}” twice", premises->name));
    all.push_back(*premises);
  }
  return all;
}

bool ask_the_same(const Application& one, const Application& other) {
  return one.merchant_id == other.merchant_id && one.licence == other.licence &&
         std::ranges::equal(one.all_premises(), other.all_premises(), are_one_shop);
}

}  // namespace

std::unexpected<Refusal> already_registered() {
  return refuse("already_registered", "该信用代码已被另一商户登记，如有疑问请联系管理员",
                "Another merchant is registered under that credit code; ask an admin");
}

Result<shops::Shop> lock_claimable(sql::Connection& db, ShopId id) {
  const auto shop = shops::store::lock(db, id);
  if (!shop) return shops::no_such_shop();
  if (shop->status == shops::Status::closed) return shops::not_in_business(*shop);
  if (staff::owners_of(db, id).empty()) return *shop;
  return refuse("already_owned", fmt::format("「{}」已有店主", shop->name),
                fmt::format("“{}” already has an owner", shop->name));
}

Result<std::optional<MerchantId>> merchant_for(sql::Connection& db, const Application& application) {
  const auto registered =
      application.licence ? store::with_credit_code(db, application.licence->credit_code) : std::nullopt;
  if (application.merchant_id) {
    if (!store::is_owner(db, application.user_id, *application.merchant_id))
      return not_allowed("申请人不是该商户的店主", "The applicant is no owner of that merchant");
    if (registered && registered != application.merchant_id) return already_registered();
    return application.merchant_id;
  }
  if (registered) {
    // One that has lost its owners passes to whoever the admin finds to hold its licence.
    const bool is_theirs =
        store::owners_of(db, *registered).empty() || store::is_owner(db, application.user_id, *registered);
    if (!is_theirs) return already_registered();
    return registered;
  }
  const auto owned = store::owned_by(db, application.user_id);
  return application.licence || owned.empty() ? std::nullopt : std::optional(owned.front());
}

Result<ApplicationId> submit(sql::Connection& db, UserId user, const NewApplication& input, Time now,
                             const Zone& zone) {
  if (!accounts::store::lock(db, user)) return accounts::no_such_user();
  Application application{.user_id = user,
                          .kind = input.shop_id ? Purpose::claim : Purpose::open,
                          .contact = input.contact.value,
                          .note = json::value_if_given(input.note).value_or(""),
                          .create_time = now,
                          .merchant_id = input.merchant_id};
  if (input.licence) {
    const auto licence = check_licence(db, *input.licence, zone.day_of(now));
    if (!licence) return std::unexpected(licence.error());
    application.licence = *licence;
  }
  const auto premises = check_all_premises(db, input);
  if (!premises) return std::unexpected(premises.error());
  application.set_premises(*premises);
  LINLI_TRY(merchant_for(db, application));

  const auto pending = applications::waiting_for_shops(db, user);
  for (const Application& earlier : pending) {
    if (ask_the_same(earlier, application)) return earlier.id;
  }
  if (pending.size() >= max_pending) {
    return refuse("too_many_applications", fmt::format("最多同时有 {} 个待审核的申请", max_pending),
                  fmt::format("You can have at most {} applications waiting", max_pending));
  }
  return applications::insert(db, application);
}

}  // namespace linli::merchants
