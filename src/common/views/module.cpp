#include "common/views/module.hpp"

#include "common/views/store.hpp"

namespace linli::views {
namespace {

// The tallies of an author's readers say nothing that the person gave, so none is exported.
PersonalData personal_data_of(Service& views) {
  const Erasure erasure{
      .erase_from_redis = [&](UserId user) { return views.forget(user); },
      .on_deleting = [](sql::Connection& db, const Leaver& leaver,
                        UserId) { store::remove_all(db, Kind::author, leaver.user.value); },
  };
  return {{}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, Service& views, std::chrono::days days_kept) {
  const auto flush = [&] { return views.flush(runtime.clock.now()); };
  const auto save = [&] { return views.save(); };
  return {
      .thread_jobs =
          {{.name = "counting views", .pause = flush_pause, .run = flush, .at_shutdown = flush},
           {.name = "saving view counts", .pause = Millis{2000}, .run = save, .at_shutdown = save}},
      .remove_some_expired =
          [&, days_kept](sql::Connection& db, Time now) {
            return store::remove_some_before(db, runtime.zone.day_of(now) - days_kept);
          },
      .personal_data = personal_data_of(views),
  };
}

}  // namespace linli::views
