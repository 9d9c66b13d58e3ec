#pragma once

#include "trade/ledger/audit.hpp"

namespace linli::statements {

// Proves the ledger against the settlements and payouts.
void audit(sql::Connection& db, const ledger::Complain& complain);

}  // namespace linli::statements
