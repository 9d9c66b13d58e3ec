#pragma once

#include "workflows/console/lists.hpp"

namespace linli::console {

inline constexpr std::int64_t max_exported_orders = 50'000;

// The orders that the filter finds, as CSV. Refuses more than the most.
Result<std::string> export_orders(sql::Connection& db, const OrderFilter& filter, const Viewer& viewer,
                                  bool in_english);

}  // namespace linli::console
