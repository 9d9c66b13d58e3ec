#include "discovery/search/service.hpp"

#include "common/blocked_words/store.hpp"
#include "core/fold.hpp"
#include "discovery/blog_index/index.hpp"
#include "platform/sql/connection.hpp"
#include "shops/shops/store.hpp"

namespace linli::search {
namespace {

std::vector<vouchers::Pick> picks_from(const catalogue::Hits& hits) {
  return list_of(hits.page, [](const catalogue::Hit& hit) {
    return vouchers::Pick{.voucher = {hit.id}, .branch = hit.shop, .distance = hit.metres};
  });
}

catalogue::Filter filter_of(const SearchQuery& query, shops::WeekTime now) {
  return {.centre = query.point(),
          .radius_metres = json::value_if_given(query.radius),
          .type = query.type_id,
          .open_at = query.open_now == true ? std::optional(now) : std::nullopt};
}

}  // namespace

Task<Result<Findings>> Service::search(SearchQuery query, blogs::Reader reader, views::Visitor visitor) {
  const std::string term = fold(query.q.value);
  if (term.empty()) co_return refuse_field("q", "不能为空", "is required");
  if (!query.point() && (query.x || query.y || query.radius || query.sort_by == catalogue::Order::distance))
    co_return refuse_field(query.x ? "y" : "x", "不能为空：按距离筛选或排序需要位置",
                           "is required in order to filter or sort by distance");
  const Page page = runtime_.page(query);
  if (page.skip == 0 && !letters_in(term).empty()) hot_terms_.note(term, visitor);

  const Time now = runtime_.clock.now();
  const catalogue::Wanted wanted{.filter = filter_of(query, shops::WeekTime::of(now, runtime_.zone)),
                                 .order = query.sort_by.value_or(catalogue::Order::relevance),
                                 .page = page,
                                 .now = now};
  const auto [found, written] =
      co_await catalogue_.read([&](sql::Connection& db, const catalogue::Contents& contents) {
        const catalogue::Query parsed(query.q.value);
        auto in_catalogue = catalogue::find(contents, shops::store::types(db), parsed, wanted);
        const bool has_a_shop = in_catalogue.shops.has_full_match;
        return std::pair(std::move(in_catalogue),
                         blog_index::find(db, {.typed = query.q.value,
                                               .words = list_of(parsed.words, &catalogue::Phrase::letters),
                                               .page = page,
                                               .takes_closest = !has_a_shop}));
      });

  Findings findings{.closest = {.shops = found.shops.are_closest,
                                .vouchers = found.deals.are_closest,
                                .blogs = written.are_closest}};
  findings.shops = co_await shops_for(found.shops.page);
  findings.vouchers = co_await offers_.list(picks_from(found.deals));
  findings.blogs = co_await pages_.list(co_await blogs_.cards(written.page), reader);
  co_return findings;
}

Task<std::vector<FoundShop>> Service::shops_for(std::vector<catalogue::Hit> hits) {
  std::vector<VoucherId> deal_ids;
  for (const catalogue::Hit& hit : hits) {
    if (hit.by_deal) deal_ids.push_back(*hit.by_deal);
  }
  const auto deals = co_await vouchers_.find_all(std::move(deal_ids));
  const auto places = co_await shops_.find_all(list_of(hits, &catalogue::Hit::shop));
  co_return list_of(hits, [&](const catalogue::Hit& hit) {
    FoundShop found{places.at(hit.shop), {.distance = hit.metres}};
    if (!hit.by_deal) return found;
    const vouchers::Voucher& deal = deals.at(*hit.by_deal);
    found.second.matched_deal = {.shop_id = hit.shop,
                                 .voucher_id = deal.id,
                                 .title = deal.title,
                                 .pay_value = deal.pay_value,
                                 .actual_value = deal.actual_value,
                                 .type = std::to_underlying(deal.kind)};
    return found;
  });
}

Task<std::vector<Suggestion>> Service::suggest(Words typed) {
  constexpr std::size_t most = 8;
  constexpr Page room_for_types{0, 2};
  constexpr std::size_t room_for_deals = 2;
  const catalogue::Wanted wanted{
      .filter = {.centre = typed.point()}, .page = {0, most}, .now = runtime_.clock.now()};
  auto found = co_await catalogue_.read([&](sql::Connection& db, const catalogue::Contents& contents) {
    return catalogue::find(contents, shops::store::types(db), catalogue::Query(typed.q.value), wanted);
  });

  auto suggestions = list_of(room_for_types.of(found.types), [](const shops::ShopType& type) {
    return Suggestion{.kind = Suggested::type, .id = type.id.value, .text = type.name};
  });
  const auto deals = co_await offers_.list(picks_from(found.deals));
  const auto places = co_await shops_.find_all(list_of(found.shops.page, &catalogue::Hit::shop));
  for (const catalogue::Hit& hit : found.shops.page) {
    if (suggestions.size() + std::min(deals.size(), room_for_deals) == most) break;
    const shops::Shop& shop = places.at(hit.shop);
    suggestions.push_back(
        {.kind = Suggested::shop, .id = shop.id.value, .text = shop.name, .detail = shop.area});
  }
  for (const vouchers::ListedDeal& deal : deals) {
    if (suggestions.size() == most) break;
    suggestions.push_back(
        {.kind = Suggested::voucher, .id = deal.id.value, .text = deal.title, .detail = deal.shop_name});
  }
  co_return suggestions;
}

Task<Result<std::vector<HotTerm>>> Service::hot_searches(std::int64_t days) {
  constexpr Page shown{0, 8};
  auto terms = co_await hot_terms_.top(days);
  if (!terms) co_return terms;
  const auto blocked = co_await blocked_.get([this] {
    return runtime_.caches.loads().read([](sql::Connection& db) {
      return std::make_shared<const blocked_words::Matcher>(blocked_words::store::matcher(db));
    });
  });
  std::erase_if(*terms, [&](const HotTerm& hot) { return blocked->find_in(hot.term).has_value(); });
  co_return shown.of(*terms);
}

}  // namespace linli::search
