#pragma once

#include <map>
#include <vector>

#include "common/audit_trail/store.hpp"
#include "platform/events/topic.hpp"
#include "platform/sql/connection.hpp"
#include "trade/vouchers/model.hpp"

namespace linli::vouchers::store {

inline constexpr events::Topic<VoucherId> voucher_changed{"voucher.changed"};

// For other modules' joins: vouchers as they are, and what each of their revisions promised.
inline const std::string view = "(SELECT id, begin_at FROM voucher)";
inline const std::string terms_view =
    "(SELECT voucher_id, revision, title, rules, actual_value, use_until FROM voucher_terms)";

std::optional<Voucher> find(sql::Connection& db, VoucherId id);
std::optional<Voucher> lock(sql::Connection& db, VoucherId id);
std::vector<Voucher> find_all(sql::Connection& db, const std::vector<std::int64_t>& ids);
// Of the sales that have ended by then, only the last twenty.
std::vector<Voucher> listed_at(sql::Connection& db, ShopId shop, Time time);
std::vector<Voucher> flash_ending_after(sql::Connection& db, Time time);
// Of those, the first that are shown.
// By their start, but a shop's sales beyond its first five come after all others, so no shop fills the list.
std::vector<Voucher> first_on_offer(sql::Connection& db, Time time, std::int64_t count);

// Throws for a revision that never was.
Terms terms_at(sql::Connection& db, Revision revision);
std::map<Revision, Terms> terms_at(sql::Connection& db, const std::vector<Revision>& revisions);

// Enters what was just done to it in the audit trail.
void note(sql::Connection& db, Actor actor, audit_trail::Action action, VoucherId id, Time now,
          std::vector<audit_trail::Change> changes = {});

// These publish the event. An id of zero lets the database choose, and an unknown shop is refused.
Result<VoucherId> insert(sql::Connection& db, const Voucher& voucher);
// Of a locked voucher; it raises the revision.
void revise(sql::Connection& db, Voucher& voucher);

}  // namespace linli::vouchers::store
