#pragma once

#include <vector>

#include "features/shops/store.hpp"
#include "platform/events/topic.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::http {
class Routes;
}

namespace linli::shops {

std::unexpected<Refusal> no_such_shop();

class Service {
 public:
  explicit Service(Runtime runtime);

  Task<json::Encoded<std::vector<ShopType>>> types();
  Task<Result<json::Encoded<Shop>>> read(ShopId id);
  Task<Result<ShopId>> create(NewShop input);
  Task<Result<>> edit(ShopEdit edit);

  std::vector<events::Topic> topics();

 private:
  Task<> on_shops_changed(std::span<const std::string> events);

  Runtime runtime_;
  cache::Cache types_;
  cache::Cache shops_;
};

void add_routes(http::Routes& routes, Service& shops);

}  // namespace linli::shops
