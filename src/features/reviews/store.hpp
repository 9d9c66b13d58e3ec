#pragma once

#include "core/page.hpp"
#include "features/reviews/model.hpp"
#include "features/shops/model.hpp"
#include "platform/sql/connection.hpp"

namespace linli::reviews::store {

std::optional<Review> find(sql::Connection& db, ReviewId id);
std::optional<Review> find_by(sql::Connection& db, UserId user, ShopId shop);
std::vector<Review> newest_of(sql::Connection& db, ShopId shop, Page page);

// These take the shop, locked, and keep its score and count. put() replaces the person's earlier review.
ReviewId put(sql::Connection& db, const shops::Shop& shop, const Review& review);
void remove(sql::Connection& db, const shops::Shop& shop, const Review& review, Time now);

void set_reply(sql::Connection& db, ReviewId id, const std::optional<std::string>& reply);

}  // namespace linli::reviews::store
