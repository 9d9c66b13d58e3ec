#include "workflows/user_info/routes.hpp"

#include "platform/http/routes.hpp"

namespace linli::user_info {
namespace {

struct StockCounts {
  std::int64_t fans = 0;
  std::int64_t followee = 0;
};
BOOST_DESCRIBE_STRUCT(StockCounts, (), (fans, followee))

using UserInfo = json::Merged<json::Encoded<accounts::Details>, StockCounts>;

Task<std::optional<UserInfo>> read(accounts::People& people, follows::Service& follows, UserId user) {
  auto details = co_await people.details(user);
  const auto counts = co_await follows.counts_of(user);
  if (!details && !counts) co_return std::nullopt;
  if (!details)
    details.emplace(
        std::make_shared<const std::string>(json::encode(accounts::Details{.user_id = user}, Zone())));
  co_return UserInfo{*details, counts ? StockCounts{counts->followers, counts->following} : StockCounts{}};
}

}  // namespace

void add_routes(http::Routes& routes, accounts::People& people, follows::Service& follows) {
  routes.add({"GET", "/user/info/{id}", http::Access::anyone,
              "A person's details and follow counts; no data if there are none"},
             [&](const http::Caller&, const http::One<UserId>& in) { return read(people, follows, in.id); });
}

}  // namespace linli::user_info
