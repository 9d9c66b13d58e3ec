#include "discovery/search/nearby_deals.hpp"

#include "discovery/catalogue/filter.hpp"
#include "trade/vouchers/sold.hpp"

namespace linli::search {
namespace {

struct Candidate {
  vouchers::Pick pick;
  double rank = 0;  // The lower, the better.
  bool has_stock = false;
};

bool is_on_sale(const catalogue::DealEntry& deal, Time now) {
  return deal.is_there && !deal.is_paused && deal.sale_begins <= now && now < deal.sale_ends;
}

std::vector<Candidate> on_sale_around(const catalogue::Contents& contents, const NearbyQuery& query, Time now,
                                      const Zone& zone) {
  const bool must_be_usable = query.usable_now == true;
  const catalogue::Filter filter{
      .centre = shops::Whereabouts{query.x, query.y, query.coordinates}.point(),
      .radius_metres = json::value_if_given(query.radius).value_or(shops::usual_radius_metres),
      .type = query.type_id,
      .open_at = must_be_usable ? std::optional(shops::WeekTime::of(now, zone)) : std::nullopt,
      .unknown_hours_are_open = true};
  const catalogue::Sieve sieve(filter, contents);

  std::vector<Candidate> candidates;
  for (const catalogue::DealEntry& deal : contents.deals.all()) {
    const auto at = is_on_sale(deal, now) ? sieve.pass(deal) : std::nullopt;
    if (!at || (must_be_usable && deal.time_of_use && !deal.time_of_use->includes(now, zone))) continue;
    candidates.push_back({.pick = {.voucher = deal.id, .branch = at->shop->id, .distance = at->metres},
                          .rank = query.sort_by == DealOrder::discount ? deal.share_paid : 0,
                          .has_stock = deal.has_stock});
  }
  return candidates;
}

void rank_by_sales(sql::Connection& db, std::vector<Candidate>& candidates) {
  const auto sold =
      vouchers::sold::of(db, list_of(candidates, [](const Candidate& one) { return one.pick.voucher; }));
  for (Candidate& candidate : candidates) {
    if (const auto found = sold.find(candidate.pick.voucher); found != sold.end())
      candidate.rank = -static_cast<double>(found->second);
  }
}

// The stock is read only as far as it takes to reach the end of the page.
Task<std::vector<vouchers::Pick>> page_in_stock(vouchers::Offers& offers, std::vector<Candidate> ranked,
                                                Page page) {
  constexpr std::int64_t per_reading = 50;
  std::vector<vouchers::Pick> in_stock;
  for (Page part{0, per_reading}; part.skip < std::ssize(ranked) && std::ssize(in_stock) < page.end();
       part.skip += per_reading) {
    const auto some = part.of(ranked);
    std::vector<VoucherId> stocked;
    for (const Candidate& candidate : some) {
      if (candidate.has_stock) stocked.push_back(candidate.pick.voucher);
    }
    const auto sold_out = co_await offers.sold_out_among(std::move(stocked));
    for (const Candidate& candidate : some) {
      if (!sold_out.contains(candidate.pick.voucher)) in_stock.push_back(candidate.pick);
    }
  }
  co_return page.of(in_stock);
}

}  // namespace

Task<std::vector<vouchers::ListedDeal>> nearby_deals(Runtime runtime, catalogue::Catalogue& catalogue,
                                                     vouchers::Offers& offers, NearbyQuery query) {
  auto ranked = co_await catalogue.read([&](sql::Connection& db, const catalogue::Contents& contents) {
    auto candidates = on_sale_around(contents, query, runtime.clock.now(), runtime.zone);
    if (query.sort_by == DealOrder::sales) rank_by_sales(db, candidates);
    std::ranges::sort(candidates, {}, [](const Candidate& one) {
      return std::tuple(one.rank, *one.pick.distance, one.pick.voucher);
    });
    return candidates;
  });
  co_return co_await offers.list(co_await page_in_stock(offers, std::move(ranked), runtime.page(query)));
}

}  // namespace linli::search
