#include "social/blogs/module.hpp"
#include "shops/shops/life.hpp"
#include "social/blogs/like_notices.hpp"

namespace linli::blogs {
namespace {

PersonalData personal_data_of(Service& blogs) {
  const ExportSection written{
      .name = "blogs",
      .columns = "id, shop_id, title, content, images, is_hidden, created_at, updated_at",
      .rows =
          "FROM blog FORCE INDEX (shown_by_author) STRAIGHT_JOIN blog_text ON blog_id = id WHERE user_id = ?",
      .key = "id",
      .rows_per_read = 8};
  const Erasure erasure{
      .erase_some = [](sql::Connection& db,
                       const Leaver& leaver) { return store::remove_one_by(db, leaver.user, leaver.now); },
      .erase_from_redis = [&](UserId user) { return blogs.forget(user); },
  };
  return {{written}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, Service& blogs, Pages& pages, HotRanking& ranking,
               views::Service& views) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, runtime, blogs, pages, ranking, views); },
      .listeners = {events::listen(store::blog_changed, blogs, &Service::on_blogs_changed)},
      .jobs = {{.name = "telling authors of likes",
                .pause = Millis{1000},
                .run = [&] { return tell_authors_of_likes(runtime); }}},
      .follow_shop = shops::when_merged(runtime, store::move_some),
      .personal_data = personal_data_of(blogs),
  };
}

}  // namespace linli::blogs
