#pragma once

#include <boost/describe/enum.hpp>

#include "core/ids.hpp"
#include "platform/sql/connection.hpp"

namespace linli::wechat_messages {

BOOST_DEFINE_ENUM_CLASS(Occasion, sale, expiry)

// To one message.
struct Agreement {
  UserId user_id;
  Occasion occasion{};
  std::int64_t subject_id = 0;  // The sale's voucher, or the order.
};
BOOST_DESCRIBE_STRUCT(Agreement, (), (user_id, occasion, subject_id))

namespace store {

// Safe to repeat.
void add(sql::Connection& db, const Agreement& agreement, Time first_try);
// Those whose time it is, sales' first. Nobody else gets them for a minute, after which they are due again.
std::vector<Agreement> claim_some(sql::Connection& db, Time now);
void try_again_at(sql::Connection& db, const Agreement& agreement, Time time);
// For a sale whose opening may have moved.
void try_no_later_than(sql::Connection& db, VoucherId sale, Time time);
void remove(sql::Connection& db, const Agreement& agreement);

bool remove_all_of(sql::Connection& db, UserId user);

}  // namespace store
}  // namespace linli::wechat_messages
