#pragma once

#include "common/receipts/receipt.hpp"
#include "platform/cache/cache.hpp"
#include "platform/runtime/runtime.hpp"
#include "shops/shops/model.hpp"
#include "shops/shops/owners.hpp"

namespace linli::shops {

// The categories of shops, which admins keep.
class Types {
 public:
  Types(Runtime runtime, const Owners& owners);

  Task<json::Encoded<std::vector<ShopType>>> all();
  Task<Result<ShopTypeId>> create(UserId actor, NewShopType input, receipts::Receipt<ShopTypeId> receipt);
  Task<Result<ShopTypeId>> edit(UserId actor, ShopTypeEdit edit);
  Task<Result<>> remove(UserId actor, ShopTypeId id);

  Task<> on_changed(std::vector<std::string> events);

 private:
  Runtime runtime_;
  const Owners& owners_;
  cache::Cache cache_;
};

}  // namespace linli::shops
