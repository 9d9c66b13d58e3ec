#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "platform/sql/connection.hpp"
#include "shops/shops/duplicates.hpp"
#include "tools/import_shops/sheet.hpp"

namespace linli::import_shops {

// Finds the likely duplicates among a file's new shops, and between them and those of the site. It keeps 56
// bytes of each new shop, and reads the site's shops in the file's area once.
class Neighbours {
 public:
  void add(std::int64_t row, std::string_view name, shops::Point place);
  // Once for each row that has any, by row. Shops above `newest_before` are the file's own.
  void warn(sql::Connection& db, ShopId newest_before, const std::function<void(Problem)>& on_warning);

 private:
  struct NewShop {
    shops::NameCore name;
    float longitude = 0;
    float latitude = 0;
    std::int32_t row = 0;

    shops::Point place() const { return {longitude, latitude}; }
  };

  // Those with a like name close by. It stops when `visit` returns false.
  void for_each_like(const shops::NameCore& name, shops::Point place,
                     const std::function<bool(const NewShop&)>& visit) const;
  shops::Box area() const;

  std::vector<NewShop> shops_;  // warn() sorts them into strips from south to north, each from west to east.
};

}  // namespace linli::import_shops
