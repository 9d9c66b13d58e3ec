#pragma once

#include <optional>
#include <string>

#include "core/zone.hpp"
#include "platform/sql/connection.hpp"
#include "shops/shops/model.hpp"
#include "trade/orders/model.hpp"

// Why a till may not take an order. Each refusal says when or where it can be used.
namespace linli::till {

// The branch at which the cashier uses the order: the one asked for or, of those that take it and where they
// work, its own shop before the others.
Result<shops::Shop> branch_for(sql::Connection& db, const orders::Order& order, UserId cashier,
                               std::optional<ShopId> asked);

bool works_for_its_merchant(sql::Connection& db, const orders::Order& order, UserId cashier);

Result<> check_redeemable(sql::Connection& db, const orders::Order& order, const shops::Shop& branch,
                          Time now, const Zone& zone);

std::string name_of(sql::Connection& db, std::optional<UserId> user);

}  // namespace linli::till
