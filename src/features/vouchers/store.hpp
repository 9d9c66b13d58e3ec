#pragma once

#include <vector>

#include "core/result.hpp"
#include "features/vouchers/model.hpp"
#include "platform/sql/connection.hpp"

namespace linli::vouchers::store {

inline constexpr std::string_view voucher_changed = "voucher.changed";  // The voucher's id.

std::optional<Voucher> find(sql::Connection& db, VoucherId id);
std::vector<Voucher> listed_at(sql::Connection& db, ShopId shop);
std::vector<Voucher> flash_ending_after(sql::Connection& db, Time time);

// Refuses an unknown shop. Publishes its event.
Result<VoucherId> insert(sql::Connection& db, const Voucher& voucher);

}  // namespace linli::vouchers::store
