#include "discovery/catalogue/contents.hpp"

#include "core/fold.hpp"
#include "core/lists.hpp"
#include "shops/shops/hours.hpp"

namespace linli::catalogue {
namespace {

std::uint32_t size_before_bracket(const std::string& name, const Phrase& whole) {
  const std::string narrowed = narrow(name);
  const std::size_t bracket = narrowed.find('(');
  const std::size_t size = bracket == std::string::npos ? 0 : letters_in(narrowed.substr(0, bracket)).size();
  return static_cast<std::uint32_t>(size == 0 ? whole.size() : size);
}

Phrase names_of(const std::vector<vouchers::Item>& items) {
  Letters names;
  // No query has a space among its letters, so none matches across two items.
  for (const vouchers::Item& item : items) names += letters_in(item.name) + u' ';
  return Phrase(std::move(names));
}

std::unique_ptr<const TimeOfUse> time_of_use_of(const vouchers::Voucher& voucher) {
  if (!voucher.use_from && !voucher.use_until && !voucher.use_hours && !voucher.blackout_dates)
    return nullptr;
  return std::make_unique<const TimeOfUse>(TimeOfUse{.from = voucher.use_from,
                                                     .until = voucher.use_until,
                                                     .week = voucher.week_of_use(),
                                                     .blackout_dates = or_empty(voucher.blackout_dates)});
}

}  // namespace

bool TimeOfUse::includes(Time time, const Zone& zone) const {
  return time >= from.value_or(time) && time < until.value_or(Time::max()) &&
         !std::ranges::binary_search(blackout_dates, zone.day_of(time)) &&
         (!week || is_open(*week, shops::WeekTime::of(time, zone)));
}

void Contents::put(const shops::Shop& shop) {
  if (shop.status != shops::Status::open) return shops.remove(shop.id);
  ShopEntry entry{.id = shop.id,
                  .name = Phrase::of(shop.name),
                  .address = Phrase::of(shop.address),
                  .place = {shop.x, shop.y},
                  .type = shop.type_id,
                  .area = area_named(shop.area.value_or("")),
                  .hours = hours_written(shop.open_hours.value_or("")),
                  .score = static_cast<std::int32_t>(shop.score),
                  .comments = static_cast<std::int32_t>(shop.comments)};
  entry.own_name_size = size_before_bracket(shop.name, entry.name);
  if (shop.avg_price) entry.price = static_cast<std::int32_t>(*shop.avg_price);
  shops.put(std::move(entry));
}

void Contents::put(const vouchers::Voucher& voucher, Time now) {
  if (!voucher.is_shown() || is_over(voucher, now)) return deals.remove(voucher.id);
  deals.put({.id = voucher.id,
             .title = Phrase::of(voucher.title),
             .items = names_of(or_empty(voucher.items)),
             .branches = voucher.branches(),
             .price = voucher.pay_value,
             .share_paid = vouchers::share_paid(voucher.pay_value, voucher.actual_value),
             .sale_begins = voucher.begin_time.value_or(Time()),
             .sale_ends = end_of_sale(voucher),
             .is_paused = voucher.status == vouchers::Status::paused,
             .has_stock = voucher.kind == vouchers::Kind::flash || voucher.is_limited,
             .time_of_use = time_of_use_of(voucher)});
}

void Contents::remove_deals_ended_by(Time time) {
  std::vector<VoucherId> ended;
  for (const DealEntry& deal : deals.all()) {
    if (deal.sale_ends <= time) ended.push_back(deal.id);
  }
  for (const VoucherId id : ended) deals.remove(id);
}

Shared Contents::area_named(const std::string& text) {
  const auto [place, is_new] = area_places_.emplace(text, areas.size());
  if (is_new) areas.push_back(Phrase::of(text));
  return place->second;
}

Shared Contents::hours_written(const std::string& text) {
  const auto [place, is_new] = hours_places_.emplace(text, hours.size());
  if (is_new) hours.push_back(shops::parse_hours(text));
  return place->second;
}

}  // namespace linli::catalogue
