#include "shops/merchants/deciding.hpp"

#include "common/audit_trail/store.hpp"
#include "core/lists.hpp"
#include "people/notifications/store.hpp"
#include "shops/merchants/applying.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"

namespace linli::merchants {
namespace {

Result<shops::Shop> claim_or_open(sql::Connection& db, const Premises& premises, Time now) {
  if (premises.shop_id) return lock_claimable(db, *premises.shop_id);
  if (!shops::store::find_type(db, premises.type_id)) return shops::no_such_type();
  shops::Shop shop{.name = premises.name,
                   .type_id = premises.type_id,
                   .address = premises.address,
                   .x = premises.x,
                   .y = premises.y,
                   .create_time = now,
                   .update_time = now};
  shop.id = shops::store::insert(db, shop);
  return shop;
}

// It notes the merchant and the shops in the application.
Result<ChangedShops> grant_shops(sql::Connection& db, Application& application, Time now) {
  const auto existing = merchant_for(db, application);
  if (!existing) return std::unexpected(existing.error());
  const MerchantId merchant = *existing ? **existing : store::insert(db, application.name);
  store::lock(db, merchant);
  if (application.licence && !store::set_licence(db, merchant, *application.licence, now))
    return already_registered();

  ChangedShops changed;
  std::vector<Premises> all = application.all_premises();
  for (Premises& premises : all) {
    const auto shop = claim_or_open(db, premises, now);
    if (!shop) return std::unexpected(shop.error());
    LINLI_TRY(add_branch(db, merchant, *shop));
    premises.shop_id = shop->id;
    changed.push_back(shop->id);
  }
  store::add_owner(db, merchant, application.user_id);
  application.set_premises(all);
  application.merchant_id = merchant;
  std::ranges::copy(follow_owners(db, merchant, now), std::back_inserter(changed));
  return distinct(std::move(changed));
}

std::unexpected<Refusal> applicant_has_left() {
  return refuse("not_owner", "申请人已不是店主，请驳回该申请",
                "The applicant is no longer its owner; reject the application");
}

Result<ChangedShops> grant_name(sql::Connection& db, const Application& application, Time now) {
  shops::Shop shop = shops::store::lock(db, application.shop_id.value()).value();
  if (shop.merged_into) return shops::was_merged();
  if (staff::role_of(db, application.user_id, shop.id) != staff::Role::owner) return applicant_has_left();
  shop.name = application.name;
  shop.update_time = now;
  shops::store::update(db, shop);
  return ChangedShops{shop.id};
}

Result<ChangedShops> grant_licence(sql::Connection& db, const Application& application, Time now) {
  const MerchantId merchant = application.merchant_id.value();
  if (!store::is_owner(db, application.user_id, merchant)) return applicant_has_left();
  if (!store::set_licence(db, merchant, application.licence.value(), now)) return already_registered();
  return ChangedShops();
}

Result<ChangedShops> grant(sql::Connection& db, Application& application, Time now) {
  if (application.kind == Purpose::rename) return grant_name(db, application, now);
  return application.kind == Purpose::licence ? grant_licence(db, application, now)
                                              : grant_shops(db, application, now);
}

notifications::Notice notice_of(const Application& decided) {
  using enum notifications::Kind;
  if (decided.status == Standing::rejected) return {application_rejected, {decided.id.value}, decided.name};
  if (decided.kind == Purpose::rename || decided.kind == Purpose::licence)
    return {change_approved, {decided.id.value}, decided.name};
  return {application_approved, {decided.shop_id.value().value}, decided.name};
}

}  // namespace

Result<Decided> decide(sql::Connection& db, UserId admin, const Decision& decision, Time now) {
  auto application = applications::lock(db, decision.id);
  if (!application)
    return refuse("not_found", "申请不存在，或已被新的申请取代",
                  "There is no such application, or a newer one has replaced it");
  const Standing verdict = decision.approved ? Standing::approved : Standing::rejected;
  if (application->status == verdict)
    return Decided{.shop = decision.approved ? application->shop_id : std::nullopt};
  if (application->status != Standing::pending)
    return refuse("already_decided", "该申请已处理", "It has already been decided");

  Decided decided;
  if (decision.approved) {
    const auto changed = grant(db, *application, now);
    if (!changed) return std::unexpected(changed.error());
    decided = {.shop = application->shop_id, .changed = *changed};
  }
  application->status = verdict;
  application->reason = json::value_if_given(decision.reason);
  applications::update(db, *application);
  notifications::store::send(db, {application->user_id}, notice_of(*application), now);
  using enum audit_trail::Action;
  audit_trail::record(db,
                      {.actor = admin,
                       .action = decision.approved ? application_approved : application_rejected,
                       .shop = decided.shop,
                       .subject = decision.id.value,
                       .detail = application->name,
                       .quoted = application->user_id},
                      now);
  return decided;
}

}  // namespace linli::merchants
