#include <fmt/format.h>

#include "common/module/access.hpp"
#include "discovery/shares/module.hpp"
#include "discovery/shares/report.hpp"
#include "discovery/shares/store.hpp"
#include "platform/json/fields.hpp"
#include "platform/limits/limiter.hpp"

namespace linli::shares {
namespace {

using http::Caller;

// Guests can add rows here, so there is a bound for each device, and a wider one for each address.
constexpr limits::Rate arrivals_per_device{.limit = 100, .window = std::chrono::days{1}};
constexpr limits::Rate arrivals_per_address{.limit = 5000, .window = std::chrono::days{1}};

struct Coming {
  json::Text<1, 64> via;
  Kind kind{};
  std::int64_t subject_id = 0;
  std::optional<Medium> medium;
};
BOOST_DESCRIBE_STRUCT(Coming, (), (via, kind, subject_id, medium))

// It is the same before and after a login.
std::int64_t device_of(views::Service& views, Caller caller) {
  caller.user.reset();
  return views.visitor_of(caller).value;
}

// The visitor can do nothing about what is wrong with a link, so that is not refused, but left uncounted.
Task<> arrive(Runtime runtime, std::optional<UserId> sharer, Coming coming, const Caller& caller,
              std::int64_t device) {
  if (!sharer) co_return;
  if (!co_await limits::take(runtime.redis, fmt::format("limit:arrivals:{}", device), arrivals_per_device))
    co_return;
  if (caller.address &&
      !co_await limits::take(runtime.redis, fmt::format("limit:arrivals-from:{}", *caller.address),
                             arrivals_per_address))
    co_return;
  const Link link{*sharer, coming.kind, coming.subject_id, coming.medium.value_or(Medium::link)};
  co_await runtime.sql.transaction([&](sql::Connection& db) {
    store::note(db, {.link = link, .device = device, .user = caller.user, .time = runtime.clock.now()});
  });
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, views::Service& views, const std::string& key) {
  routes.add({"GET", "/share/code", Access::user, "What stands as `via` in the links that I share"},
             [&](const Caller& caller, const http::NoInput&) { return ready(code_of(*caller.user, key)); });
  routes.add({"PUT", "/share/arrival", Access::anyone,
              "Say that I came by a shared link, which my orders of the next seven days are credited to"},
             [&](const Caller& caller, const Coming& in) {
               return arrive(runtime, sharer_with(in.via.value, key), in, caller, device_of(views, caller));
             });

  routes.add({"GET", "/admin/shares/links", Access::merchant, "What each shared link brought"},
             [&](const Caller& caller, const ReportQuery& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) {
                 return link_table(db, *caller.user, in, runtime.page(in, 20), runtime.zone);
               });
             });
  routes.add({"GET", "/admin/shares/people", Access::merchant, "What each person's links brought"},
             [&](const Caller& caller, const ReportQuery& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) {
                 return person_table(db, *caller.user, in, runtime.page(in, 20), runtime.zone);
               });
             });
}

}  // namespace linli::shares
