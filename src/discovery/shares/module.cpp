#include "discovery/shares/module.hpp"

#include "discovery/shares/store.hpp"
#include "shops/shops/life.hpp"

namespace linli::shares {
namespace {

PersonalData personal_data() {
  // Neither names the person at the other end.
  constexpr std::string_view columns = "id, kind, subject_id, medium, arrived_at";
  const ExportSection followed{.name = "links_followed",
                               .columns = columns,
                               .rows = "FROM share_arrival WHERE user_id = ?",
                               .key = "id"};
  const ExportSection brought{.name = "visits_brought",
                              .columns = columns,
                              .rows = "FROM share_arrival WHERE sharer_id = ?",
                              .key = "id"};
  return {{followed, brought}, {.erase_some = [](sql::Connection& db, const Leaver& leaver) {
            return store::remove_some_of(db, leaver.user);
          }}};
}

}  // namespace

Module install(const Runtime& runtime, views::Service& views, const std::string& key, Millis arrivals_kept) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, views, key); },
      .remove_some_expired = [arrivals_kept](
                                 sql::Connection& db,
                                 Time now) { return store::remove_some_before(db, now - arrivals_kept); },
      .follow_shop = shops::when_merged(runtime, store::move_some),
      .personal_data = personal_data(),
  };
}

}  // namespace linli::shares
