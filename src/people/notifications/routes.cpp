#include "common/module/access.hpp"
#include "people/notifications/module.hpp"
#include "people/notifications/store.hpp"
#include "platform/json/fields.hpp"

namespace linli::notifications {
namespace {

using Views = std::vector<json::Merged<Notification, json::Encoded<accounts::Byline>>>;

struct ReadMark {
  NotificationId up_to;
};
BOOST_DESCRIBE_STRUCT(ReadMark, (), (up_to))

Task<Views> inbox(Runtime runtime, accounts::People& people, UserId reader, Page page) {
  auto found =
      co_await runtime.sql.read([&](sql::Connection& db) { return store::newest_of(db, reader, page); });
  const auto bylines = co_await people.bylines(
      list_of(found, [](const Notice& one) { return one.actor_id.value_or(UserId{}); }));
  Views views;
  for (std::size_t i = 0; i < found.size(); ++i) views.push_back({std::move(found[i]), bylines[i]});
  co_return views;
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, accounts::People& people) {
  using http::Caller;

  routes.add({"GET", "/notifications", Access::user, "My notifications, newest first"},
             [&](const Caller& caller, const http::Paging& in) {
               return inbox(runtime, people, *caller.user, runtime.page(in, 20));
             });

  routes.add(
      {"GET", "/notifications/unread", Access::user, "How many I have not read; counting stops at 100"},
      [&](const Caller& caller, const http::NoInput&) {
        return runtime.sql.read([&](sql::Connection& db) { return store::count_unread(db, *caller.user); });
      });

  routes.add({"POST", "/notifications/read", Access::user, "Mark mine as read, up to the newest that I saw"},
             [&](const Caller& caller, const ReadMark& in) {
               return runtime.sql.transaction(
                   [&](sql::Connection& db) { store::mark_read(db, *caller.user, in.up_to); });
             });
}

}  // namespace linli::notifications
