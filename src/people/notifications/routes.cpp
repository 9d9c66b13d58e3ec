#include <fmt/format.h>

#include "common/module/access.hpp"
#include "people/notifications/module.hpp"
#include "people/notifications/store.hpp"
#include "platform/json/fields.hpp"

namespace linli::notifications {
namespace {

using Views = std::vector<json::Merged<Notification, json::Encoded<accounts::Byline>>>;

constexpr std::size_t max_marked = 100;

struct InboxQuery : http::Paging {
  std::optional<NotificationId> before;
};
BOOST_DESCRIBE_STRUCT(InboxQuery, (http::Paging), (before))

struct ReadMark {
  std::optional<NotificationId> up_to;
  std::optional<std::vector<NotificationId>> ids;
};
BOOST_DESCRIBE_STRUCT(ReadMark, (), (up_to, ids))

Result<> mark_as_read(sql::Connection& db, UserId reader, const ReadMark& mark) {
  if (!mark.up_to && !mark.ids) return refuse_field("upTo", "或 ids 不能为空", "or ids is required");
  if (mark.ids && mark.ids->size() > max_marked)
    return refuse_field("ids", fmt::format("最多 {} 个", max_marked),
                        fmt::format("may have at most {} elements", max_marked));
  if (mark.up_to) store::mark_read_up_to(db, reader, *mark.up_to);
  if (mark.ids) store::mark_read(db, reader, *mark.ids);
  return {};
}

Task<Views> inbox(Runtime runtime, accounts::People& people, UserId reader, InboxQuery query) {
  auto found = co_await runtime.sql.read([&](sql::Connection& db) {
    return store::newest_of(db, reader, query.before, runtime.page(query, 20));
  });
  const auto bylines = co_await people.bylines(
      list_of(found, [](const Notice& one) { return one.actor_id.value_or(UserId{}); }));
  Views views;
  for (std::size_t i = 0; i < found.size(); ++i) views.push_back({std::move(found[i]), bylines[i]});
  co_return views;
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, accounts::People& people) {
  using http::Caller;

  routes.add(
      {"GET", "/notifications", Access::user,
       "My notifications, newest first; with `before`, those older than that one"},
      [&](const Caller& caller, const InboxQuery& in) { return inbox(runtime, people, *caller.user, in); });

  routes.add(
      {"GET", "/notifications/unread", Access::user, "How many I have not read; counting stops at 100"},
      [&](const Caller& caller, const http::NoInput&) {
        return runtime.sql.read([&](sql::Connection& db) { return store::count_unread(db, *caller.user); });
      });

  routes.add({"POST", "/notifications/read", Access::user,
              "Mark mine as read: those with these ids, or all up to one"},
             [&](const Caller& caller, const ReadMark& in) {
               return runtime.sql.transaction(
                   [&](sql::Connection& db) { return mark_as_read(db, *caller.user, in); });
             });
}

}  // namespace linli::notifications
