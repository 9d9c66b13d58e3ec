#pragma once

#include "trade/ledger/audit.hpp"
#include "trade/orders/books.hpp"
#include "trade/payments/audit.hpp"
#include "trade/statements/audit.hpp"

namespace linli::app {

// Proves the ledger against all that is booked in it. It is safe on a busy site.
inline void audit_books(sql::Connection& db, const ledger::Complain& complain) {
  ledger::audit_sums(db, complain);
  orders::books::audit(db, complain);
  payments::audit(db, complain);
  statements::audit(db, complain);
}

}  // namespace linli::app
