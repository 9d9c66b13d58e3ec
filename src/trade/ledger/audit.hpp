#pragma once

#include <functional>
#include <string>

#include "platform/sql/connection.hpp"

namespace linli::ledger {

// Is told each place where the books do not add up, as a sentence.
using Complain = std::function<void(std::string)>;

// The audits compare two things in one statement, a bounded part at a time, so they can run on a busy site.
// This one proves the sums and balances against the entries.
void audit_sums(sql::Connection& db, const Complain& complain);

}  // namespace linli::ledger
