#pragma once

#include "trade/bills/model.hpp"
#include "trade/payments/settling.hpp"

namespace linli::bills {

// Compares a provider's file with what Linli has, line by line, and puts what differs on the list of
// problems. A file that is damaged or of another day changes nothing. It makes its own transactions, a batch
// of lines each, and can be repeated.
Result<Matched> match(sql::Connection& db, const payments::Settling& settling,
                      const payments::Provider& provider, Day day, std::string_view file, Time now);

}  // namespace linli::bills
