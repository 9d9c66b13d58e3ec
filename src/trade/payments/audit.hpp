#pragma once

#include "trade/ledger/audit.hpp"

namespace linli::payments {

// Proves the ledger against what was paid and refunded through the providers.
void audit(sql::Connection& db, const ledger::Complain& complain);

}  // namespace linli::payments
