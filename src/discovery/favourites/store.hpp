#pragma once

#include <boost/describe/enum.hpp>

#include "core/ids.hpp"
#include "core/page.hpp"
#include "core/result.hpp"
#include "platform/sql/connection.hpp"

// All of this joins the caller's transaction, and is safe to repeat.
namespace linli::favourites {

BOOST_DEFINE_ENUM_CLASS(Kind, shop, voucher, blog)

struct Favourite {
  UserId user_id;
  Kind kind{};
  std::int64_t subject_id = 0;
};
BOOST_DESCRIBE_STRUCT(Favourite, (), (user_id, kind, subject_id))

inline constexpr std::int64_t max_of_a_kind = 500;

namespace store {

// These take a shop that was merged as the one that it went into.
Result<> add(sql::Connection& db, Favourite favourite);
void remove(sql::Connection& db, Favourite favourite);
bool has(sql::Connection& db, Favourite favourite);

// Newest first, without what is hidden, withdrawn or deleted.
std::vector<std::int64_t> ids_of(sql::Connection& db, UserId user, Kind kind, Page page);

// These return false if there were none.
bool move_some(sql::Connection& db, ShopId from, ShopId into);
bool remove_all_of(sql::Connection& db, UserId user);

}  // namespace store
}  // namespace linli::favourites
