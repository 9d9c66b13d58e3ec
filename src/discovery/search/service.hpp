#pragma once

#include "core/memo.hpp"
#include "common/blocked_words/model.hpp"
#include "discovery/search/hot_terms.hpp"
#include "shops/shops/service.hpp"
#include "social/blogs/pages.hpp"

// Search and the trending lists, as readers get them.
namespace linli::discovery {

struct SearchQuery : http::Paging {
  json::Text<1, 64> q;
};
BOOST_DESCRIBE_STRUCT(SearchQuery, (http::Paging), (q))

struct Findings {
  std::vector<json::Encoded<shops::Shop>> shops;
  std::vector<blog_pages::BlogView> blogs;
};
BOOST_DESCRIBE_STRUCT(Findings, (), (shops, blogs))

struct Readership {
  std::int64_t views = 0;  // One for each visitor in the window.
};
BOOST_DESCRIBE_STRUCT(Readership, (), (views))

using TrendingBlog = json::Merged<blog_pages::BlogView, Readership>;

class Service {
 public:
  Service(Runtime runtime, shops::Service& shops, blogs::Service& blogs, blog_pages::Service& pages,
          trending::Service& trending, search::HotTerms& hot_terms)
      : runtime_(runtime),
        shops_(shops),
        blogs_(blogs),
        pages_(pages),
        trending_(trending),
        hot_terms_(hot_terms) {}

  // Each word of the query must be somewhere in a shop's name or area, or in a blog's title.
  Task<Result<Findings>> search(SearchQuery query, blog_pages::Reader reader, views::Visitor visitor);
  Task<std::vector<TrendingBlog>> trending(trending::Window window, blog_pages::Reader reader);

  Task<Result<std::vector<search::HotTerm>>> hot_searches(std::int64_t days);

 private:
  Runtime runtime_;
  shops::Service& shops_;
  blogs::Service& blogs_;
  blog_pages::Service& pages_;
  trending::Service& trending_;
  search::HotTerms& hot_terms_;
  Memo<std::shared_ptr<const blocked_words::Matcher>> blocked_{Millis{1000}};
};

void add_routes(http::Routes& routes, Service& discovery, views::Service& views);

}  // namespace linli::discovery
