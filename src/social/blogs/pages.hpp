#pragma once

#include "people/accounts/people.hpp"
#include "social/blogs/service.hpp"
#include "discovery/trending/service.hpp"
#include "common/views/service.hpp"

// Blogs as readers get them: with their authors and their likes.
namespace linli::blog_pages {

using BlogView = json::Merged<json::Merged<json::Encoded<blogs::Header>, json::Encoded<blogs::Body>>,
                              json::Merged<json::Encoded<accounts::Byline>, likes::Likes>>;
using Reader = std::optional<UserId>;

struct CursorPage {
  std::vector<BlogView> list;
  std::optional<std::string> cursor;  // Absent after the last page.
};
BOOST_DESCRIBE_STRUCT(CursorPage, (), (list, cursor))

std::unexpected<Refusal> invalid_cursor();

struct Options {
  Millis deadline{};
  bool parallel = true;
};

class Service {
 public:
  Service(Runtime runtime, accounts::People& people, blogs::Service& blogs, likes::Service& likes,
          views::Service& views, trending::Service& trending, Options options)
      : runtime_(runtime),
        people_(people),
        blogs_(blogs),
        likes_(likes),
        views_(views),
        trending_(trending),
        options_(options) {}

  // The author and the likes are left out if they miss the deadline. Throws Unavailable if the rest does.
  Task<Result<BlogView>> detail(BlogId id, Reader reader, views::Visitor visitor);

  // Lists carry excerpts, and take the same few round trips whatever their length.
  Task<std::vector<BlogView>> list(std::vector<blogs::Card> cards, Reader reader);
  Task<std::vector<BlogView>> in_order_of_likes(std::vector<BlogId> ids, Reader reader);
  // Ready to send. Guests share each page for a tenth of a second, or until this process changes
  // anything.
  Task<json::Encoded<std::vector<BlogView>>> most_liked_text(http::Paging paging, Reader reader);
  Task<std::vector<BlogView>> about_shop(ShopId shop, http::Paging paging, Reader reader);
  Task<std::vector<BlogView>> by_author(UserId author, http::Paging paging, Reader reader);

  Task<accounts::Users> first_likers(BlogId id);

 private:
  struct SharedPage {
    std::shared_ptr<const std::string> text;
    std::uint64_t changes = 0;
    Steady::time_point good_until;
  };

  Task<json::Encoded<accounts::Byline>> author_of(BlogId id);
  Task<likes::Likes> likes_of(BlogId id, Reader reader);

  Runtime runtime_;
  accounts::People& people_;
  blogs::Service& blogs_;
  likes::Service& likes_;
  views::Service& views_;
  trending::Service& trending_;
  const Options options_;
  std::map<std::pair<std::int64_t, std::int64_t>, SharedPage> guest_pages_;
};

void add_routes(http::Routes& routes, Service& pages, views::Service& views);

}  // namespace linli::blog_pages
