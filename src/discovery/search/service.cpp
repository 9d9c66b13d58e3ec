#include "discovery/search/service.hpp"

#include "common/blocked_words/store.hpp"
#include "common/text_index/index.hpp"
#include "core/fold.hpp"
#include "core/text.hpp"
#include "platform/sql/connection.hpp"

namespace linli::search {

Task<Result<Findings>> Service::search(SearchQuery query, blogs::Reader reader, views::Visitor visitor) {
  const std::string term = fold(query.q.value);
  if (term.empty()) co_return refuse_field("q", "不能为空", "is required");
  const Page page = runtime_.page(query);
  if (page.skip == 0) hot_terms_.note(term, visitor);

  const auto words = list_of(split(term, " "), [](std::string_view word) { return std::string(word); });
  auto [shop_ids, blog_ids] = co_await runtime_.caches.loads().read([&](sql::Connection& db) {
    return std::pair(text_index::find(db, {text_index::Kind::shop, words, true}, page),
                     text_index::find(db, {text_index::Kind::blog, words}, page));
  });
  Findings findings{.shops = co_await shops_.read_all(std::move(shop_ids))};
  findings.blogs = co_await pages_.list(
      co_await blogs_.cards(list_of(blog_ids, [](std::int64_t id) { return BlogId{id}; })), reader);
  co_return findings;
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
