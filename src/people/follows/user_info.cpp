#include "people/follows/user_info.hpp"

#include "platform/http/routes.hpp"

namespace linli::user_info {
namespace {

struct StockCounts {
  std::int64_t fans = 0;
  std::int64_t followee = 0;
};
BOOST_DESCRIBE_STRUCT(StockCounts, (), (fans, followee))

using UserInfo = json::Merged<accounts::Details, StockCounts>;

Task<std::optional<UserInfo>> read(accounts::People& people, follows::Service& follows, UserId user,
                                   std::optional<UserId> reader) {
  const auto details = co_await people.details(user, reader);
  const auto counts = co_await follows.counts_of(user);
  if (!details && !counts) co_return std::nullopt;
  co_return UserInfo{details.value_or(accounts::Details{.user_id = user}),
                     counts ? StockCounts{counts->followers, counts->following} : StockCounts{}};
}

}  // namespace

void add_routes(http::Routes& routes, accounts::People& people, follows::Service& follows) {
  routes.add(
      {"GET", "/user/info/{id}", http::Access::anyone,
       "A person's details and follow counts; no data if there are none. Only they get their birthday and gender"},
      [&](const http::Caller& caller, const http::One<UserId>& in) {
        return read(people, follows, in.id, caller.user);
      });
}

}  // namespace linli::user_info
