#include "admin/moderation/module.hpp"
#include "admin/moderation/store.hpp"
#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "platform/sql/pool.hpp"

namespace linli::moderation {
namespace {

struct CaseFilter : http::Paging {
  std::optional<Status> status;
};
BOOST_DESCRIBE_STRUCT(CaseFilter, (http::Paging), (status))

struct Ban {
  UserId id;
  bool banned = false;
};
BOOST_DESCRIBE_STRUCT(Ban, (), (id, banned))

}  // namespace

void add_routes(http::Routes& routes, Service& moderation, const Runtime& runtime) {
  using http::Caller;

  routes.add({"POST", "/report", Access::user, "Report a blog, a comment or a review to the admins"},
             receipts::once(runtime,
                            [&](const Caller& caller, const Report& in, const receipts::Receipt<>& receipt) {
                              return moderation.report(*caller.user, in, receipt);
                            }));
  routes.add({"GET", "/admin/reports", Access::moderator,
              "What has been reported: open cases, unless another status is asked for"},
             [&](const Caller& caller, const CaseFilter& in) {
               return runtime.reports.autocommit(
                   *caller.user, [&](sql::Connection& db) -> Result<sql::Table<Case>> {
                     return store::cases_in(db, in.status.value_or(Status::open), runtime.page(in, 20));
                   });
             });
  routes.add({"PUT", "/admin/reports/{kind}/{id}", Access::moderator, "Hide it, or keep or restore it"},
             [&](const Caller& caller, const Ruling& in) { return moderation.rule(*caller.user, in); });
  routes.add({"PUT", "/admin/users/{id}/ban", Access::moderator,
              "Ban a user, which ends their logins, or lift the ban"},
             [&](const Caller& caller, const Ban& in) {
               return moderation.set_banned(*caller.user, in.id, in.banned);
             });
}

}  // namespace linli::moderation
