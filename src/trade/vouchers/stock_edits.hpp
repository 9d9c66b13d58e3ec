#pragma once

#include <optional>
#include <vector>

#include "common/audit_trail/changes.hpp"
#include "trade/vouchers/model.hpp"
#include "trade/vouchers/sales.hpp"

// A merchant's changes to the stock of a locked voucher, of either kind. Each gives what the audit trail is
// to say.
namespace linli::vouchers::stock_edits {

using Changes = std::vector<audit_trail::Change>;

Result<Changes> add(sql::Connection& db, const Sales& sales, const Voucher& voucher, std::int64_t units);
Result<Changes> raise_total(sql::Connection& db, const Sales& sales, const Voucher& voucher,
                            std::int64_t total);
// For a plain voucher that has been patched: it gets that many left, or loses its stock if it is no longer
// limited.
Changes follow_patch(sql::Connection& db, const Voucher& patched, std::optional<std::int64_t> left);

}  // namespace linli::vouchers::stock_edits
