#include "common/audit_trail/store.hpp"
#include "common/blocked_words/module.hpp"
#include "common/blocked_words/store.hpp"
#include "common/module/access.hpp"

namespace linli::blocked_words {
namespace {

struct Words {
  std::vector<std::string> words;
};
BOOST_DESCRIBE_STRUCT(Words, (), (words))

Result<> save(sql::Connection& db, UserId admin, const Words& list, Time now) {
  audit_trail::record(db, {.actor = admin, .action = audit_trail::Action::blocked_words_saved}, now);
  return store::replace_all(db, list.words);
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime) {
  using http::Caller;
  routes.add({"GET", "/admin/blocked-words", Access::admin, "The words that nobody may publish"},
             [&](const Caller& caller, const http::NoInput&) {
               return runtime.reports.read(*caller.user, [](sql::Connection& db) {
                 return Result<std::vector<std::string>>(store::all(db));
               });
             });
  routes.add({"PUT", "/admin/blocked-words", Access::admin, "Replace that list"},
             [&](const Caller& caller, const Words& in) {
               return runtime.sql.transaction(
                   [&](sql::Connection& db) { return save(db, *caller.user, in, runtime.clock.now()); });
             });
}

}  // namespace linli::blocked_words
