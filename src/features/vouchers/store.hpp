#pragma once

#include <vector>

#include "core/result.hpp"
#include "features/vouchers/model.hpp"
#include "platform/sql/connection.hpp"

namespace linli::vouchers::store {

inline constexpr std::string_view voucher_changed = "voucher.changed";  // The voucher's id.

std::optional<Voucher> find(sql::Connection& db, VoucherId id);
std::vector<Voucher> find_all(sql::Connection& db, const std::vector<std::int64_t>& ids);
std::vector<Voucher> listed_at(sql::Connection& db, ShopId shop);
std::vector<Voucher> flash_ending_after(sql::Connection& db, Time time);
// Of those, the first that are listed.
std::vector<Voucher> first_on_offer(sql::Connection& db, Time time, std::int64_t count);

// Refuses an unknown shop. Publishes its event.
Result<VoucherId> insert(sql::Connection& db, const Voucher& voucher);

void set_status(sql::Connection& db, VoucherId id, Status status);

}  // namespace linli::vouchers::store
