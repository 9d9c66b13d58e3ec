#pragma once

#include <vector>

#include "features/orders/model.hpp"
#include "platform/sql/connection.hpp"

namespace linli::orders::store {

// Inserts all or none. Returns false if an id exists, or a buyer would hold two live units of a flash sale.
bool try_insert(sql::Connection& db, const std::vector<Order>& orders);
void set_milestones(sql::Connection& db, OrderId id, const Milestones& milestones);

std::vector<Order> find_all(sql::Connection& db, const std::vector<OrderId>& ids);
std::vector<Order> newest_of(sql::Connection& db, UserId user, std::int64_t skip, std::int64_t count);
std::int64_t highest_id(sql::Connection& db);

// Of a flash sale's live orders. Holders come by rising user id.
std::int64_t count_holders(sql::Connection& db, VoucherId voucher);
std::vector<Holder> holders_after(sql::Connection& db, VoucherId voucher, UserId after, std::int64_t count);

}  // namespace linli::orders::store
