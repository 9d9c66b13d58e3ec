#include "common/receipts/module.hpp"

#include "common/receipts/store.hpp"

namespace linli::receipts {
namespace {

bool remove_some_expired(sql::Connection& db, Time now) {
  return store::remove_some_before(db, now - days_kept);
}

bool erase_some(sql::Connection& db, const Leaver& leaver) {
  return store::remove_some_of(db, leaver.user);
}

}  // namespace

// A receipt only tells a repeat from a new request. What the request made is exported by its own module.
Module install() {
  return {
      .remove_some_expired = remove_some_expired,
      .personal_data = {{}, {.erase_some = erase_some}},
  };
}

}  // namespace linli::receipts
