#pragma once

#include "common/blocked_words/model.hpp"
#include "common/views/model.hpp"
#include "core/memo.hpp"
#include "discovery/catalogue/catalogue.hpp"
#include "discovery/catalogue/finding.hpp"
#include "discovery/search/hot_terms.hpp"
#include "platform/http/paging.hpp"
#include "platform/json/fields.hpp"
#include "shops/shops/service.hpp"
#include "social/blogs/pages.hpp"
#include "trade/vouchers/offers.hpp"

// Search, suggestions and the most searched terms, as readers get them.
namespace linli::search {

struct Words : shops::Whereabouts {
  json::Text<1, 64> q;
};
BOOST_DESCRIBE_STRUCT(Words, (shops::Whereabouts), (q))

// The filters and the order apply to shops and vouchers.
struct SearchQuery : http::Paging, Words {
  std::optional<ShopTypeId> type_id;
  std::optional<shops::Radius> radius;
  std::optional<bool> open_now;
  std::optional<catalogue::Order> sort_by;
};
BOOST_DESCRIBE_STRUCT(SearchQuery, (http::Paging, Words), (type_id, radius, open_now, sort_by))

// Which lists have the closest, because nothing of their kind has all the words.
struct Closest {
  bool shops = false;
  bool vouchers = false;
  bool blogs = false;
};
BOOST_DESCRIBE_STRUCT(Closest, (), (shops, vouchers, blogs))

struct Why {
  std::optional<double> distance;
  std::optional<vouchers::BestDeal> matched_deal;  // If the shop was found by that.
};
BOOST_DESCRIBE_STRUCT(Why, (), (distance, matched_deal))

using FoundShop = json::Merged<shops::ShownShop, Why>;

struct Findings {
  std::vector<FoundShop> shops;
  std::vector<vouchers::ListedDeal> vouchers;
  std::vector<blogs::BlogView> blogs;
  Closest closest;
};
BOOST_DESCRIBE_STRUCT(Findings, (), (shops, vouchers, blogs, closest))

BOOST_DEFINE_ENUM_CLASS(Suggested, type, shop, voucher)

struct Suggestion {
  Suggested kind{};
  std::int64_t id = 0;
  std::string text;
  std::optional<std::string> detail;  // A shop's area, or a voucher's shop.
};
BOOST_DESCRIBE_STRUCT(Suggestion, (), (kind, id, text, detail))

class Service {
 public:
  Service(Runtime runtime, catalogue::Catalogue& catalogue, shops::Service& shops,
          vouchers::Service& vouchers, vouchers::Offers& offers, blogs::Service& blogs, blogs::Pages& pages,
          HotTerms& hot_terms)
      : runtime_(runtime),
        catalogue_(catalogue),
        shops_(shops),
        vouchers_(vouchers),
        offers_(offers),
        blogs_(blogs),
        pages_(pages),
        hot_terms_(hot_terms) {}

  Task<Result<Findings>> search(SearchQuery query, blogs::Reader reader, views::Visitor visitor);
  // For a box that is being typed in. It does not count as a search.
  Task<std::vector<Suggestion>> suggest(Words typed);

  Task<Result<std::vector<HotTerm>>> hot_searches(std::int64_t days);

 private:
  Task<std::vector<FoundShop>> shops_for(std::vector<catalogue::Hit> hits);
  Runtime runtime_;
  catalogue::Catalogue& catalogue_;
  shops::Service& shops_;
  vouchers::Service& vouchers_;
  vouchers::Offers& offers_;
  blogs::Service& blogs_;
  blogs::Pages& pages_;
  HotTerms& hot_terms_;
  Memo<std::shared_ptr<const blocked_words::Matcher>> blocked_{Millis{1000}};
};

}  // namespace linli::search
