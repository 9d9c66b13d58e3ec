#include "platform/http/routes.hpp"

#include "common/blocked_words/store.hpp"
#include "platform/sql/pool.hpp"
#include "admin/moderation/service.hpp"
#include "admin/moderation/store.hpp"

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

struct Words {
  std::vector<std::string> words;
};
BOOST_DESCRIBE_STRUCT(Words, (), (words))

}  // namespace

void add_routes(http::Routes& routes, Service& moderation, Runtime runtime) {
  using http::Access;
  using http::Caller;

  routes.add({"POST", "/report", Access::user, "Report a blog, a comment or a review to the admins"},
             [&](const Caller& caller, const Report& in) { return moderation.report(*caller.user, in); });
  routes.add({"GET", "/admin/reports", Access::admin,
              "What has been reported: open cases, unless another status is asked for"},
             [runtime](const Caller& caller, const CaseFilter& in) {
               return runtime.reports.read(
                   *caller.user, [&](sql::Connection& db) -> Result<sql::Table<Case>> {
                     return store::cases_in(db, in.status.value_or(Status::open), runtime.page(in, 20));
                   });
             });
  routes.add({"PUT", "/admin/reports/{kind}/{id}", Access::admin, "Hide it, or keep or restore it"},
             [&](const Caller& caller, const Ruling& in) { return moderation.rule(*caller.user, in); });
  routes.add(
      {"PUT", "/admin/users/{id}/ban", Access::admin, "Ban a user, which ends their logins, or lift the ban"},
      [&](const Caller& caller, const Ban& in) {
        return moderation.set_banned(*caller.user, in.id, in.banned);
      });
  routes.add({"GET", "/admin/blocked-words", Access::admin, "The words that nobody may publish"},
             [runtime](const Caller& caller, const http::NoInput&) {
               return runtime.reports.read(*caller.user,
                                           [](sql::Connection& db) -> Result<std::vector<std::string>> {
                                             return blocked_words::store::all(db);
                                           });
             });
  routes.add({"PUT", "/admin/blocked-words", Access::admin, "Replace that list"},
             [&](const Caller& caller, const Words& in) {
               return moderation.set_blocked_words(*caller.user, in.words);
             });
}

}  // namespace linli::moderation
