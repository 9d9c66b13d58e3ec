#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "shops/shops/model.hpp"

namespace linli::import_shops {

// What the operator has said about a file's types. Each names a shop type, or gives its id.
struct TypeChoices {
  std::optional<std::string> fallback;  // For rows without a known one.
  std::vector<std::string> mappings;    // Each is FROM=TO.
};

// Finds the shop type for a cell such as 美食, 3, or a map's 餐饮服务;中餐厅;综合酒楼.
class Categories {
 public:
  // Refuses a choice that names no shop type.
  static Result<Categories> of(const std::vector<shops::ShopType>& types, const TypeChoices& choices = {});

  // By the operator's mappings first. Then, from its narrowest part to its widest, by the site's own types
  // and by the maps' usual categories.
  std::optional<ShopTypeId> find(std::string_view cell) const;
  bool has_fallback() const { return fallback_.has_value(); }

 private:
  using Index = std::map<std::string, ShopTypeId>;

  std::optional<ShopTypeId> named(std::string_view name_or_id) const;
  Result<> add_mapping(std::string_view mapping);

  Index own_;
  Index usual_;
  Index mapped_;
  std::optional<ShopTypeId> fallback_;
};

}  // namespace linli::import_shops
