#include "trade/flash_sale/model.hpp"

#include <stdexcept>

#include "core/text.hpp"

namespace linli::flash_sale {

Time closing_time(const vouchers::Voucher& voucher) {
  return voucher.is_shown() ? voucher.end_time.value() : Time{};
}

std::vector<Bucket> buckets_of(VoucherId voucher, std::int64_t count) {
  std::vector<Bucket> buckets;
  for (Bucket bucket{voucher}; bucket.index < count; ++bucket.index) buckets.push_back(bucket);
  return buckets;
}

Ticket Ticket::parse(std::string_view text) {
  const auto parts = split(text, ":");
  const auto number = [&](std::size_t index) {
    const auto parsed = parts.size() == 5 || parts.size() == 6 ? parse_integer(parts[index]) : std::nullopt;
    if (!parsed) throw std::invalid_argument("not user:order:voucher:epoch:milliseconds");
    return *parsed;
  };
  return {.user = {number(0)},
          .order = {number(1)},
          .voucher = {number(2)},
          .epoch = number(3),
          .accepted_at = Time{Millis{number(4)}},
          .bucket_index = parts.size() == 6 ? number(5) : 0};
}

std::unexpected<Refusal> refusal_for(Verdict verdict) {
  switch (verdict) {
    case Verdict::sold_out:
      return refuse("sold_out", "库存不足，已抢光", "Sold out");
    case Verdict::already_ordered:
      return refuse("already_ordered", "每人限购一张，不能重复下单",
                    "You already have one; it is one per person");
    case Verdict::not_eligible:
      return refuse("not_eligible", "仅限本店新客", "This sale is for the shop's new customers");
    case Verdict::not_started:
      return refuse("sale_not_started", "秒杀尚未开始", "The sale has not started");
    case Verdict::ended:
      return refuse("sale_ended", "秒杀已经结束", "The sale has ended");
    case Verdict::paused:
      return refuse("sale_paused", "秒杀暂停中，请稍后再试", "The sale is paused; try again shortly");
    case Verdict::not_found:
      return refuse("not_found", "秒杀券不存在", "There is no such flash sale");
    case Verdict::price_changed:
      return refuse("price_changed", "价格有变动，请查看新价格",
                    "The price has changed; look at the new one");
    case Verdict::accepted:
    case Verdict::repeated:
      break;
  }
  throw std::logic_error("an accepted order is no refusal");
}

}  // namespace linli::flash_sale
