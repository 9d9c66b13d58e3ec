#pragma once

#include <boost/describe/enum.hpp>

#include "core/ids.hpp"
#include "platform/sql/connection.hpp"

namespace linli::wechat_messages {

BOOST_DEFINE_ENUM_CLASS(Occasion, sale, expiry)

struct Queued {
  UserId user_id;
  Occasion occasion{};
  std::int64_t subject_id = 0;  // The sale's voucher, or the order.
  Time about_at;                // When it opens, or ends.
};
BOOST_DESCRIBE_STRUCT(Queued, (), (user_id, occasion, subject_id, about_at))

namespace store {

// It leaves out those who have not agreed, and a message that has been queued before.
void add(sql::Connection& db, const std::vector<Queued>& messages, Time now);
// Those that are due, sales' first. Nobody else gets them for a minute, after which they are due again.
std::vector<Queued> claim_some(sql::Connection& db, Time now);
void finish(sql::Connection& db, const Queued& message);

bool remove_some_expired(sql::Connection& db, Time now);
bool remove_all_of(sql::Connection& db, UserId user);

}  // namespace store
}  // namespace linli::wechat_messages
