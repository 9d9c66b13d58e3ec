#include "common/module/access.hpp"
#include "people/follows/module.hpp"

namespace linli::follows {
namespace {

struct Follow {
  UserId id;
  bool is_follow = false;
};
BOOST_DESCRIBE_STRUCT(Follow, (), (id, is_follow))

// Under the names that hm-dianping gives them.
struct FollowCounts {
  std::int64_t fans = 0;
  std::int64_t followee = 0;
};
BOOST_DESCRIBE_STRUCT(FollowCounts, (), (fans, followee))

using UserInfo = json::Merged<accounts::Details, FollowCounts>;

Task<Result<>> set_follow(Service& follows, Observer& observer, UserId follower, Follow wanted) {
  const auto done = co_await follows.set(follower, wanted.id, wanted.is_follow);
  if (done) co_await best_effort(observer.on_following_changed(follower));
  co_return done;
}

Task<std::optional<UserInfo>> info_of(accounts::People& people, Service& follows, UserId user,
                                      std::optional<UserId> reader) {
  const auto details = co_await people.details(user, reader);
  const auto counts = co_await follows.counts_of(user);
  if (!details && !counts) co_return std::nullopt;
  co_return UserInfo{
      details.value_or(accounts::Details{.user_id = user}),
      counts ? FollowCounts{.fans = counts->followers, .followee = counts->following} : FollowCounts{}};
}

Task<bool> is_following(Service& follows, UserId user, UserId other) {
  co_return !(co_await follows.followed_among(user, {other})).empty();
}

Task<Counts> counts_or_zero(Service& follows, UserId user) {
  co_return (co_await follows.counts_of(user)).value_or(Counts{});
}

}  // namespace

void add_routes(http::Routes& routes, Service& follows, accounts::People& people, Observer& observer) {
  using http::Caller;
  using OneUser = http::One<UserId>;
  using PagesOfUser = http::PagesOf<UserId>;

  routes.add({"PUT", "/follow/{id}/{isFollow}", Access::user, "Follow a person, or stop"},
             [&](const Caller& caller, const Follow& in) {
               return set_follow(follows, observer, *caller.user, in);
             });
  routes.add(
      {"GET", "/user/info/{id}", Access::anyone,
       "A person's details and follow counts; no data if there are none. Only they get their birthday and gender"},
      [&](const Caller& caller, const OneUser& in) { return info_of(people, follows, in.id, caller.user); });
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
