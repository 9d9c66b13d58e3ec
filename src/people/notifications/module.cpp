#include "people/notifications/module.hpp"

#include "people/notifications/store.hpp"

namespace linli::notifications {
namespace {

PersonalData personal_data() {
  const ExportSection received{
      .name = "notifications",
      .columns = "kind, detail, is_read, created_at",
      .rows = "FROM notification FORCE INDEX (by_user) WHERE hidings = 0 AND user_id = ?",
      .key = "id"};
  const Erasure erasure{
      .erase_some = [](sql::Connection& db,
                       const Leaver& leaver) { return store::remove_some_of(db, leaver.user); },
  };
  return {{received}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, accounts::People& people, std::chrono::days days_kept) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, people); },
      .remove_some_expired = [days_kept](sql::Connection& db,
                                         Time now) { return store::remove_some_before(db, now - days_kept); },
      .personal_data = personal_data(),
  };
}

}  // namespace linli::notifications
