#pragma once

#include "people/accounts/directory.hpp"

namespace linli::desk {

struct Match : accounts::Listed {
  std::vector<OrderId> order_ids;  // Theirs that the text names.
};
BOOST_DESCRIBE_STRUCT(Match, (accounts::Listed), (order_ids))

struct Matches {
  std::vector<Match> people;
  bool has_more = false;
};
BOOST_DESCRIBE_STRUCT(Matches, (), (people, has_more))

// By whatever a caller can read out: a phone or its last digits, an order's id or code, or a payment's
// number.
Result<Matches> search(sql::Connection& db, std::string_view text);

}  // namespace linli::desk
