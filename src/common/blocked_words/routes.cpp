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

struct Amendment {
  std::optional<std::vector<std::string>> add;
  std::optional<std::vector<std::string>> remove;
};
BOOST_DESCRIBE_STRUCT(Amendment, (), (add, remove))

Result<> enter_in_trail(sql::Connection& db, UserId admin, const Result<store::Changes>& changes, Time now) {
  if (!changes) return std::unexpected(changes.error());
  if (!changes->empty())
    audit_trail::record(
        db, {.actor = admin, .action = audit_trail::Action::blocked_words_saved, .changes = *changes}, now);
  return {};
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime) {
  using http::Caller;
  routes.add({"GET", "/admin/blocked-words", Access::moderator, "The words that nobody may publish"},
             [&](const Caller& caller, const http::NoInput&) {
               return runtime.reports.read(*caller.user, [](sql::Connection& db) {
                 return Result<std::vector<std::string>>(store::all(db));
               });
             });
  routes.add({"PUT", "/admin/blocked-words", Access::moderator, "Replace that list"},
             [&](const Caller& caller, const Words& in) {
               return runtime.sql.transaction([&](sql::Connection& db) {
                 return enter_in_trail(db, *caller.user, store::replace_all(db, in.words),
                                       runtime.clock.now());
               });
             });
  routes.add({"PATCH", "/admin/blocked-words", Access::moderator,
              "Add words to that list and remove others, leaving the rest"},
             [&](const Caller& caller, const Amendment& in) {
               return runtime.sql.transaction([&](sql::Connection& db) {
                 const std::vector<std::string> none;
                 const auto changes = store::amend(db, in.add.value_or(none), in.remove.value_or(none));
                 return enter_in_trail(db, *caller.user, changes, runtime.clock.now());
               });
             });
}

}  // namespace linli::blocked_words
