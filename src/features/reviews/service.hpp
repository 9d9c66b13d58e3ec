#pragma once

#include "features/accounts/people.hpp"
#include "features/reviews/model.hpp"
#include "features/shops/service.hpp"

namespace linli::reviews {

struct Marked : Review {
  bool redeemed = false;  // The writer has used a voucher at that shop.
};
BOOST_DESCRIBE_STRUCT(Marked, (Review), (redeemed))

using Views = std::vector<json::Merged<Marked, json::Encoded<accounts::Byline>>>;

class Service {
 public:
  Service(Runtime runtime, accounts::People& people, shops::Service& shops)
      : runtime_(runtime), people_(people), shops_(shops) {}

  Task<Views> of_shop(ShopId shop, http::Paging paging);
  Task<std::optional<Review>> mine(UserId user, ShopId shop);

  // Replaces the person's earlier review of that shop, and keeps its id.
  Task<Result<ReviewId>> put(UserId user, NewReview input);
  Task<Result<>> remove(UserId user, ReviewId id);
  // An empty text takes the reply away.
  Task<Result<>> reply(UserId owner, ReviewId id, std::string text);

 private:
  Runtime runtime_;
  accounts::People& people_;
  shops::Service& shops_;
};

void add_routes(http::Routes& routes, Service& reviews);

}  // namespace linli::reviews
