#pragma once

#include <map>
#include <vector>

#include "core/ids.hpp"
#include "platform/sql/connection.hpp"

// How many of each voucher have been paid for, online or at the counter, and not refunded.
namespace linli::vouchers::sold {

// In the transaction that changes the order. `change` is 1 or -1.
void count(sql::Connection& db, VoucherId voucher, OrderId order, std::int64_t change);

// It leaves out those of which none were ever sold.
std::map<VoucherId, std::int64_t> of(sql::Connection& db, const std::vector<VoucherId>& vouchers);

}  // namespace linli::vouchers::sold
