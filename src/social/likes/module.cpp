#include "social/likes/module.hpp"

#include "social/likes/store.hpp"

namespace linli::likes {
namespace {

Task<> store_last_batch(Service& likes) {
  co_await likes.store_some();
}

// A like of theirs that is still queued would come back.
Task<bool> has_stored_earlier_likes(Service& likes) {
  const std::optional<Time> oldest = (co_await likes.backlog()).oldest;
  co_return !oldest || *oldest >= std::chrono::system_clock::now() - wait_before_erasing;
}

PersonalData personal_data_of(Service& likes) {
  const ExportSection liked{.name = "likes",
                            .columns = "blog_id, changed_ms",
                            .rows = "FROM blog_like FORCE INDEX (by_user) WHERE liked AND user_id = ?",
                            .key = "changed_ms, blog_id"};
  const Erasure erasure{
      .before_erasing = [&](UserId) { return has_stored_earlier_likes(likes); },
      .erase_some = [](sql::Connection& db,
                       const Leaver& leaver) { return store::remove_some_by(db, leaver.user); },
  };
  return {{liked}, erasure};
}

}  // namespace

Module install(Service& likes) {
  return {
      .listeners = {events::listen(store::like_made, likes, &Service::on_likes_made),
                    events::listen(store::tally_opened, likes, &Service::on_tallies_opened),
                    events::listen(store::likes_outdated, likes, &Service::on_likes_outdated)},
      .jobs = {{.name = "storing likes",
                .pause = Millis{50},
                .run = [&] { return likes.store_waiting(); },
                .at_shutdown = [&] { return store_last_batch(likes); }}},
      .personal_data = personal_data_of(likes),
  };
}

}  // namespace linli::likes
