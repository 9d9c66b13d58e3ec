#include "trade/vouchers/usage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/fold.hpp"
#include "core/lists.hpp"
#include "shops/shops/hours.hpp"

namespace linli::vouchers {
namespace {

template <class T>
Result<> check_length(std::string_view field, const std::optional<std::vector<T>>& list, std::size_t most) {
  if (!list || list->size() <= most) return {};
  return refuse_field(field, fmt::format("最多 {} 项", most),
                      fmt::format("can have at most {} entries", most));
}

bool is_blacked_out(const Usage& usage, Day day) {
  return usage.blackout_dates && std::ranges::binary_search(*usage.blackout_dates, day);
}

}  // namespace

std::optional<shops::Week> Usage::week_of_use() const {
  return use_hours ? shops::parse_hours(*use_hours, shops::HoursOf::deal) : std::nullopt;
}

std::optional<std::vector<ShopId>> branch_list(std::vector<ShopId> others, ShopId own_shop) {
  others.push_back(own_shop);
  std::vector<ShopId> all = distinct(std::move(others));
  return all.size() > 1 ? std::optional(std::move(all)) : std::nullopt;
}

void assign_usage(Usage& usage, const NewUsage& given, ShopId own_shop) {
  if (given.items) {
    usage.items = unless_empty(list_of(*given.items, [](const NewItem& item) {
      return Item{.name = item.name.value, .count = item.count.value, .price = item.price};
    }));
  }
  if (given.use_hours)
    usage.use_hours = is_blank(given.use_hours->value) ? std::nullopt : std::optional(given.use_hours->value);
  if (given.blackout_dates) usage.blackout_dates = unless_empty(distinct(*given.blackout_dates));
  json::assign_if_given(usage.valid_days, given.valid_days);
  if (given.shop_ids) usage.shop_ids = branch_list(*given.shop_ids, own_shop);
  json::assign_if_given(usage.uses, given.uses);
  if (usage.uses == 1) usage.uses.reset();
}

Result<> check_usage(const Usage& usage) {
  LINLI_TRY(check_length("items", usage.items, 50));
  LINLI_TRY(check_length("blackoutDates", usage.blackout_dates, 366));
  LINLI_TRY(check_length("shopIds", usage.shop_ids, 200));
  if (!usage.use_hours || usage.week_of_use()) return {};
  return refuse_field("useHours", "无法识别，请写成“周一至周五 11:00-14:00”这样",
                      "is not understood; write it as “Mon-Fri 11:00-14:00”");
}

Result<> check_time_of_use(const Usage& usage, Time now, const Zone& zone) {
  if (Day day = zone.day_of(now); is_blacked_out(usage, day)) {
    while (is_blacked_out(usage, day)) day += std::chrono::days{1};
    return refuse("blackout_date", fmt::format("该券今天不可用，{} 起恢复", format_day(day)),
                  fmt::format("It cannot be used today, or on any day before {}", format_day(day)));
  }
  const auto week = usage.week_of_use();
  if (!week || is_open(*week, shops::WeekTime::of(now, zone))) return {};
  return refuse("outside_hours", fmt::format("不在使用时段内，可用时段：{}", *usage.use_hours),
                fmt::format("It cannot be used at this hour, only: {}", *usage.use_hours));
}

}  // namespace linli::vouchers
