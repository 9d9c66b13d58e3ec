#pragma once

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/result.hpp"
#include "platform/sql/connection.hpp"
#include "trade/vouchers/model.hpp"

// A notice shortly before a sale opens, for those who ask. All of it joins the caller's transaction.
namespace linli::subscriptions::reminders {

inline constexpr Millis lead = std::chrono::minutes{5};

Result<> set(sql::Connection& db, UserId user, VoucherId voucher, bool wanted, Time now);
bool is_set(sql::Connection& db, UserId user, VoucherId voucher);
// Those who were reminded of an earlier opening time are reminded again.
void follow_postponement(sql::Connection& db, const vouchers::Voucher& sale, Time now);

// After downtime or a pause it sends late, unless the sale is over. Returns whether there may be more.
bool send_some(sql::Connection& db, Time now);

}  // namespace linli::subscriptions::reminders
