#include "admin/overview/module.hpp"

#include "admin/overview/trail.hpp"
#include "common/audit_trail/store.hpp"
#include "people/accounts/store.hpp"

namespace linli::overview {
namespace {

// The audit trail's entries stay, without the person's words and without their id.
Erasure erasure_from_trail() {
  return {
      .erase_some =
          [](sql::Connection& db, const Leaver& leaver) {
            return audit_trail::forget_some_words_of(db, leaver.user) ||
                   disown_some_deeds(db, leaver.user, leaver.now);
          },
      // Not the id that their orders get, which would tie the two together.
      .on_deleting =
          [](sql::Connection& db, const Leaver& leaver, UserId) {
            audit_trail::change_subject(db, leaver.user, accounts::store::unused_id(db, leaver.now));
          },
  };
}

}  // namespace

Module install(const Runtime& runtime) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime); },
      .personal_data = {{}, erasure_from_trail()},
  };
}

}  // namespace linli::overview
