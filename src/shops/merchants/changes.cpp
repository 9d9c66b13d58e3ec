#include "shops/merchants/changes.hpp"

#include "common/audit_trail/changes.hpp"
#include "common/audit_trail/store.hpp"
#include "people/accounts/store.hpp"
#include "shops/merchants/applying.hpp"
#include "shops/merchants/ownership.hpp"
#include "shops/merchants/store.hpp"

namespace linli::merchants {
namespace {

void replace_waiting(sql::Connection& db, const std::optional<Application>& waiting,
                     const Application& asked) {
  if (waiting && waiting->name == asked.name && waiting->licence == asked.licence) return;
  applications::insert(db, asked);  // First, so that a picture which both have is never without a holder.
  if (waiting) applications::remove(db, waiting->id, asked.create_time);
}

}  // namespace

void ask_for_name(sql::Connection& db, UserId owner, const shops::Shop& renamed, Time now) {
  Application asked{
      .user_id = owner, .kind = Purpose::rename, .create_time = now, .merchant_id = renamed.merchant_id};
  asked.set_premises({{.shop_id = renamed.id,
                       .name = renamed.name,
                       .type_id = renamed.type_id,
                       .address = renamed.address,
                       .x = renamed.x,
                       .y = renamed.y}});
  replace_waiting(db, applications::waiting_rename(db, renamed.id), asked);
}

Result<LicenceOutcome> change_licence(sql::Connection& db, UserId actor, const LicenceChange& change,
                                      Time now, const Zone& zone) {
  const bool is_admin = accounts::store::is_admin(db, actor);
  if (!is_admin && !store::is_owner(db, actor, change.id))
    return not_allowed("只有店主或管理员可以这样做", "Only the merchant's owner or an admin may do this");
  const auto merchant = store::lock(db, change.id);
  if (!merchant) return no_such_merchant();
  const auto licence = check_licence(db, change.licence, zone.day_of(now));
  if (!licence) return std::unexpected(licence.error());
  if (merchant->licence == *licence) return LicenceOutcome{};
  if (store::with_credit_code(db, licence->credit_code).value_or(change.id) != change.id)
    return already_registered();

  if (!is_admin) {
    Application asked{.user_id = actor,
                      .kind = Purpose::licence,
                      .create_time = now,
                      .merchant_id = change.id,
                      .licence = *licence};
    asked.name = licence->legal_name;
    replace_waiting(db, applications::waiting_licence(db, change.id), asked);
    return LicenceOutcome{.pending = true};
  }
  if (!store::set_licence(db, change.id, *licence, now)) return already_registered();
  audit_trail::record(
      db,
      {.actor = actor,
       .action = audit_trail::Action::licence_changed,
       .subject = change.id.value,
       .detail = licence->legal_name,
       .changes = audit_trail::changes_between(merchant->licence.value_or(Licence{}), *licence, zone)},
      now);
  return LicenceOutcome{};
}

}  // namespace linli::merchants
