#pragma once

#include "app/books.hpp"

namespace linli::test {

// What `linli audit` would say of the ledger.
inline std::vector<std::string> faults_in_books(sql::Connection db) {
  std::vector<std::string> faults;
  app::audit_books(db, [&](std::string fault) { faults.push_back(std::move(fault)); });
  return faults;
}

}  // namespace linli::test
