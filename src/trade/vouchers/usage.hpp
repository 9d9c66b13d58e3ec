#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/day.hpp"
#include "core/ids.hpp"
#include "core/money.hpp"
#include "core/result.hpp"
#include "core/zone.hpp"
#include "platform/json/fields.hpp"
#include "shops/shops/model.hpp"

// What a deal holds, and when, where and how often it can be used. Each member is optional.
namespace linli::vouchers {

// A part of a set meal.
struct Item {
  std::string name;
  std::int64_t count = 1;
  Money price;  // Of one, bought by itself.

  bool operator==(const Item&) const = default;
};
BOOST_DESCRIBE_STRUCT(Item, (), (name, count, price))

struct Usage {
  std::optional<std::vector<Item>> items;
  std::optional<std::string> use_hours;
  std::optional<std::vector<Day>> blackout_dates;
  std::optional<std::int64_t> valid_days;
  std::optional<std::vector<ShopId>> shop_ids;  // Two or more, among them the voucher's own.
  std::optional<std::int64_t> uses;             // Two or more, which makes it a card.

  std::int64_t visits_given() const { return uses.value_or(1); }
  // Nothing if it can be used at any hour.
  std::optional<shops::Week> week_of_use() const;

  bool operator==(const Usage&) const = default;
};
BOOST_DESCRIBE_STRUCT(Usage, (), (items, use_hours, blackout_dates, valid_days, shop_ids, uses))

struct NewItem {
  json::Line<1, 64> name;
  json::Integer<1, 999> count;
  Money price;
};
BOOST_DESCRIBE_STRUCT(NewItem, (), (name, count, price))

struct NewUsage {
  std::optional<std::vector<NewItem>> items;
  std::optional<shops::Hours> use_hours;
  std::optional<std::vector<Day>> blackout_dates;
  std::optional<json::Integer<1, 3650>> valid_days;
  std::optional<std::vector<ShopId>> shop_ids;
  std::optional<json::Integer<1, 999>> uses;
};
BOOST_DESCRIBE_STRUCT(NewUsage, (), (items, use_hours, blackout_dates, valid_days, shop_ids, uses))

// Sets the members that are given. One that says nothing, such as an empty list, is taken away.
void assign_usage(Usage& usage, const NewUsage& given, ShopId own_shop);
// Nothing if that leaves only its own shop.
std::optional<std::vector<ShopId>> branch_list(std::vector<ShopId> others, ShopId own_shop);
// Refuses hours that are not understood, and lists that are too long.
Result<> check_usage(const Usage& usage);

// Refuses a blackout date and a time outside its hours, and says when it can be used.
Result<> check_time_of_use(const Usage& usage, Time now, const Zone& zone);

}  // namespace linli::vouchers
