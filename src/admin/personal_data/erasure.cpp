#include "admin/personal_data/erasure.hpp"

#include "people/accounts/phone_hashes.hpp"
#include "people/accounts/store.hpp"
#include "common/audit_trail/store.hpp"
#include "social/blogs/store.hpp"
#include "people/check_ins/store.hpp"
#include "social/comments/store.hpp"
#include "trade/flash_sale/store.hpp"
#include "people/follows/store.hpp"
#include "social/likes/store.hpp"
#include "social/lotteries/store.hpp"
#include "people/notifications/store.hpp"
#include "trade/orders/former.hpp"
#include "trade/orders/store.hpp"
#include "common/pictures/store.hpp"
#include "social/reviews/store.hpp"
#include "shops/merchants/staff.hpp"
#include "social/subscriptions/store.hpp"
#include "common/views/store.hpp"
#include "trade/checkout/purchases.hpp"
#include "social/feed/store.hpp"
#include "shops/merchants/applications.hpp"
#include "admin/moderation/store.hpp"

namespace linli::personal_data {
namespace {

void leave_the_shops(sql::Connection& db, UserId user) {
  for (const staff::Post& post : staff::store::posts_of(db, user))
    staff::store::remove(db, user, post.shop_id);
  merchants::remove_applications_by(db, user);
}

void keep_what_the_phone_has_had(sql::Connection& db, UserId user, Time until) {
  const auto hash = accounts::phone_hashes::make(db, user);
  if (!hash) return;
  orders::former::keep(db, user, *hash, until);
  if (accounts::store::is_locked_out(db, user)) accounts::phone_hashes::keep_ban(db, *hash, until);
}

// Those as a member of staff. Returns false if there were none.
bool disown_some_deeds(sql::Connection& db, UserId user, Time now) {
  const auto entries = audit_trail::some_entries_by(db, user);
  if (entries.empty()) return false;
  const UserId nobody = accounts::store::unused_id(db, now);
  orders::store::change_actor(db, audit_trail::change_actor(db, entries, nobody), user, nobody);
  return true;
}

}  // namespace

Result<> check_free_to_leave(sql::Connection& db, UserId user) {
  if (accounts::store::is_admin(db, user)) {
    return refuse("is_admin", "管理员不能注销，请先让其他管理员取消你的身份",
                  "An admin cannot leave; ask another admin to take your role away");
  }
  if (std::ranges::count(staff::store::posts_of(db, user), staff::Role::owner, &staff::Post::role) > 0) {
    return refuse("owns_shop", "你是店主，请先联系管理员移交店铺",
                  "You own a shop; ask an admin to take it off you first");
  }
  return {};
}

Result<> begin_erasure(sql::Connection& db, UserId user, Time now, Time hash_kept_until) {
  if (!accounts::store::lock(db, user)) return accounts::no_such_user();
  LINLI_TRY(check_free_to_leave(db, user));
  leave_the_shops(db, user);
  keep_what_the_phone_has_had(db, user, hash_kept_until);
  accounts::store::begin_leaving(db, user, now);
  return {};
}

bool erase_some(sql::Connection& db, UserId user, Time now) {
  return blogs::store::remove_one_by(db, user, now) || comments::store::remove_one_by(db, user) ||
         reviews::store::remove_one_by(db, user, now) || likes::store::remove_some_by(db, user) ||
         follows::store::remove_some_of(db, user, now) || lotteries::store::withdraw_one_of(db, user) ||
         notifications::store::remove_some_of(db, user) || pictures::store::remove_some_by(db, user) ||
         comments::store::forget_some_answers_to(db, user) || audit_trail::forget_some_words_of(db, user) ||
         disown_some_deeds(db, user, now);
}

std::vector<VoucherId> finish_erasure(sql::Connection& db, UserId user, Time now) {
  if (!accounts::store::remove_leaver(db, user)) return {};
  // Each leaver needs an id of their own, since a sale has one unit for each buyer.
  const UserId nobody = accounts::store::unused_id(db, now);
  auto sales = orders::store::change_buyer(db, user, nobody);
  lotteries::store::change_entrant(db, user, nobody);

  leave_the_shops(db, user);
  audit_trail::change_subject(db, user, accounts::store::unused_id(db, now));
  check_ins::store::remove_all_of(db, user);
  checkout::forget_requests_of(db, user);
  feed::store::forget(db, user);
  flash_sale::store::remove_alerts_of(db, user);
  moderation::store::remove_reports_by(db, user);
  subscriptions::store::remove_all_of(db, user);
  views::store::remove_all(db, views::Kind::author, user.value);
  return sales;
}

}  // namespace linli::personal_data
