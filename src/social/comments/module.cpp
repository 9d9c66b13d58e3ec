#include "social/comments/module.hpp"

#include "social/comments/store.hpp"

namespace linli::comments {
namespace {

bool erase_some(sql::Connection& db, const Leaver& leaver) {
  return store::remove_one_by(db, leaver.user) || store::forget_some_answers_to(db, leaver.user);
}

PersonalData personal_data_of(Service& comments) {
  const ExportSection written{.name = "comments",
                              .columns = "id, blog_id, answer_id, content, is_hidden, created_at",
                              .rows = "FROM blog_comment FORCE INDEX (by_user) WHERE user_id = ?",
                              .key = "id",
                              .rows_per_read = 100};
  const Erasure erasure{
      .erase_some = erase_some,
      .erase_from_redis = [&](UserId user) { return comments.forget(user); },
  };
  return {{written}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, Service& comments) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, comments); },
      .personal_data = personal_data_of(comments),
  };
}

}  // namespace linli::comments
