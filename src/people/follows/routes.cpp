#include "platform/http/routes.hpp"

#include "people/follows/service.hpp"

namespace linli::follows {
namespace {

Task<bool> is_following(Service& follows, UserId user, UserId other) {
  co_return !(co_await follows.followed_among(user, {other})).empty();
}

Task<Counts> counts_or_zero(Service& follows, UserId user) {
  co_return (co_await follows.counts_of(user)).value_or(Counts{});
}

}  // namespace

void add_routes(http::Routes& routes, Service& follows) {
  using http::Access;
  using http::Caller;
  using OneUser = http::One<UserId>;
  using PagesOfUser = http::PagesOf<UserId>;

  routes.add(
      {"GET", "/follow/or/not/{id}", Access::user, "Whether I follow this person"},
      [&](const Caller& caller, const OneUser& in) { return is_following(follows, *caller.user, in.id); });

  routes.add(
      {"GET", "/follow/common/{id}", Access::user, "The people whom we both follow"},
      [&](const Caller& caller, const OneUser& in) { return follows.followed_by_both(*caller.user, in.id); });

  routes.add(
      {"GET", "/follow/counts/{id}", Access::anyone, "How many follow this person, and are followed by them"},
      [&](const Caller&, const OneUser& in) { return counts_or_zero(follows, in.id); });

  routes.add({"GET", "/follow/followers/{id}", Access::anyone, "Who follows this person, newest first"},
             [&](const Caller&, const PagesOfUser& in) { return follows.followers_of(in.id, in); });

  routes.add({"GET", "/follow/following/{id}", Access::anyone, "Whom this person follows, newest first"},
             [&](const Caller&, const PagesOfUser& in) { return follows.followed_by(in.id, in); });
  routes.add({"GET", "/follow/suggested", Access::user,
              "People I may know, by how many of those I follow follow them"},
             [&](const Caller& caller, const http::NoInput&) { return follows.suggested_for(*caller.user); });
  routes.add({"GET", "/follow/also/{id}", Access::user, "The people I follow who follow this person"},
             [&](const Caller& caller, const PagesOfUser& in) {
               return follows.also_following(*caller.user, in.id, in);
             });
}

}  // namespace linli::follows
