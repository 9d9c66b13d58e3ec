#include "discovery/blog_index/module.hpp"

#include "discovery/blog_index/index.hpp"
#include "platform/events/listener.hpp"
#include "social/blogs/store.hpp"

namespace linli::blog_index {
namespace {

Task<> follow_changes(Runtime runtime, std::vector<blogs::store::BlogChanged> changes) {
  const auto ids = distinct(list_of(changes, [](const auto& change) { return change.blog.value; }));
  for (std::span rest(ids); !rest.empty();) {
    const std::size_t done =
        co_await runtime.sql.transaction([rest](sql::Connection& db) { return update_some(db, rest); });
    rest = rest.subspan(done);
  }
}

}  // namespace

Module install(const Runtime& runtime) {
  return {
      .listeners = {events::listen(blogs::store::blog_changed, runtime, follow_changes)},
      .jobs = {{.name = "rebuilding the index of blogs",
                .pause = std::chrono::seconds{10},
                .run = [&] { return runtime.in_batches(rebuild_some); }}},
      // An erased blog leaves the index by its event.
      .personal_data = PersonalData::none(),
  };
}

}  // namespace linli::blog_index
