#include "common/pictures/module.hpp"

#include "common/pictures/store.hpp"

namespace linli::pictures {
namespace {

constexpr Millis longest_sweep_pause = std::chrono::minutes{10};

PersonalData personal_data_of(Service& pictures) {
  const ExportSection uploads{.name = "pictures",
                              .columns = "name",
                              .rows = "FROM picture FORCE INDEX (by_owner) WHERE owner_id = ?",
                              .key = "name"};
  const Erasure erasure{
      .erase_some = [](sql::Connection& db,
                       const Leaver& leaver) { return store::remove_some_by(db, leaver.user); },
      .erase_from_redis = [&](UserId user) { return pictures.forget(user); },
  };
  return {{uploads}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, Service& pictures) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, pictures); },
      .listeners = {events::listen(store::picture_deleted, pictures, &Service::delete_files)},
      .jobs = {{.name = "withholding pictures",
                .pause = Millis{100},
                .run = [&] { return pictures.move_files(); }},
               {.name = "sweeping unused uploads",
                .pause = std::min(longest_sweep_pause, pictures.options().kept_unused),
                .run = [&] { return pictures.sweep(); }}},
      .personal_data = personal_data_of(pictures),
  };
}

}  // namespace linli::pictures
