#pragma once

#include "common/blocked_words/model.hpp"
#include "common/views/model.hpp"
#include "core/memo.hpp"
#include "discovery/search/hot_terms.hpp"
#include "platform/http/paging.hpp"
#include "platform/json/fields.hpp"
#include "shops/shops/service.hpp"
#include "social/blogs/pages.hpp"

// Search and the most searched terms, as readers get them.
namespace linli::search {

struct SearchQuery : http::Paging {
  json::Text<1, 64> q;
};
BOOST_DESCRIBE_STRUCT(SearchQuery, (http::Paging), (q))

struct Findings {
  std::vector<json::Encoded<shops::ShownShop>> shops;
  std::vector<blogs::BlogView> blogs;
};
BOOST_DESCRIBE_STRUCT(Findings, (), (shops, blogs))

class Service {
 public:
  Service(Runtime runtime, shops::Service& shops, blogs::Service& blogs, blogs::Pages& pages,
          HotTerms& hot_terms)
      : runtime_(runtime), shops_(shops), blogs_(blogs), pages_(pages), hot_terms_(hot_terms) {}

  // Each word of the query must be somewhere in a shop's name or area, or in a blog's title.
  Task<Result<Findings>> search(SearchQuery query, blogs::Reader reader, views::Visitor visitor);

  Task<Result<std::vector<HotTerm>>> hot_searches(std::int64_t days);

 private:
  Runtime runtime_;
  shops::Service& shops_;
  blogs::Service& blogs_;
  blogs::Pages& pages_;
  HotTerms& hot_terms_;
  Memo<std::shared_ptr<const blocked_words::Matcher>> blocked_{Millis{1000}};
};

}  // namespace linli::search
