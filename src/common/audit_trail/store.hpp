#pragma once

#include <boost/describe/enum.hpp>

#include "common/audit_trail/changes.hpp"
#include "core/actor.hpp"
#include "core/long_enum.hpp"
#include "platform/sql/connection.hpp"
#include "platform/sql/listing.hpp"

// Who did what with more than a shopper's rights. An entry joins the transaction of its deed.
namespace linli::audit_trail {

// clang-format off
LINLI_DEFINE_LONG_ENUM_CLASS(Action,
  (shop_type_saved) (shop_type_deleted) (shop_created) (shop_edited) (voucher_created) (voucher_edited)
  (voucher_listed) (voucher_withdrawn) (voucher_paused) (voucher_resumed) (stock_raised) (order_redeemed)
  (refund_confirmed) (orders_exported) (statement_settled) (application_approved) (application_rejected)
  (cashier_added) (staff_removed) (admin_granted) (admin_revoked) (review_answered) (review_deleted)
  (blog_deleted) (comment_deleted) (announcement_posted) (announcement_deleted) (lottery_created)
  (lottery_cancelled) (dead_letter_retried) (dead_letter_discarded) (shops_imported) (content_hidden)
  (content_kept) (user_banned) (user_unbanned) (blocked_words_saved) (shop_status_set) (shop_merged)
  (shop_moved) (licence_changed) (owner_added) (orders_extended) (shop_report_dismissed) (use_undone)
  (order_refunded) (order_cancelled) (order_extended) (phone_changed) (roles_changed) (money_terms_changed)
  (problem_resolved) (bill_uploaded) (payout_run) (payout_recorded) (payout_voided) (banner_created)
  (banner_edited) (banner_deleted))
// clang-format on

struct Deed {
  Actor actor;
  Action action{};
  std::optional<ShopId> shop;
  std::int64_t subject = 0;  // The id of what the action's name begins with; for roles, of the person.
  std::string detail;
  std::optional<UserId> quoted = std::nullopt;  // Whose words the detail has, which go when they do.
  std::vector<Change> changes = {};
};

void record(sql::Connection& db, Deed deed, Time now);

// For other modules' joins.
inline const std::string view =
    "(SELECT id, actor_id, action, shop_id, subject_id, detail, changes, created_at FROM audit_entry)";
// The entries about those shops, or else all.
sql::Listing listing_of(const std::optional<std::vector<ShopId>>& shops);

// A deleted person's entries stay, without their words and their name, and with an id that was never
// anyone's. Those that can be many go a part at a time; these return false or nothing when none is left.
bool forget_some_words_of(sql::Connection& db, UserId user);
std::vector<std::int64_t> some_entries_by(sql::Connection& db, UserId actor);
// Gives the orders that those entries moved on.
std::vector<OrderId> change_actor(sql::Connection& db, const std::vector<std::int64_t>& entries,
                                  UserId nobody);
void change_subject(sql::Connection& db, UserId user, UserId nobody);

}  // namespace linli::audit_trail
