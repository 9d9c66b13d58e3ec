#pragma once

#include "core/page.hpp"
#include "social/blogs/model.hpp"
#include "people/notifications/model.hpp"
#include "platform/sql/connection.hpp"

// Every write publishes its events. A hidden blog is not found, unless a function says so.
namespace linli::blogs::store {

inline constexpr std::string_view blog_changed = "blog.changed";  // The blog's id and its author's.
inline constexpr std::string_view blog_posted = "blog.posted";    // The blog's id.

struct Text {
  BlogId id;
  std::string content;
};
BOOST_DESCRIBE_STRUCT(Text, (), (id, content))

std::vector<Blog> find_all(sql::Connection& db, const std::vector<std::int64_t>& ids);
std::optional<Blog> lock(sql::Connection& db, BlogId id);
std::vector<Text> texts_of(sql::Connection& db, const std::vector<std::int64_t>& ids);

// Newest first.
std::vector<Post> posts_of(sql::Connection& db, UserId author, Page page);
std::vector<BlogId> about(sql::Connection& db, ShopId shop, Page page);
std::vector<Post> latest_of_each(sql::Connection& db, const std::vector<std::int64_t>& authors,
                                 std::int64_t count);

void index_titles(sql::Connection& db, const std::vector<std::int64_t>& ids);

// These set the excerpt from the text. `likes` is how many an imported blog starts with.
BlogId insert(sql::Connection& db, Blog blog, std::string_view text, std::int64_t likes = 0);
void update(sql::Connection& db, Blog blog, std::optional<std::string_view> text);
void set_comments(sql::Connection& db, const Blog& blog, std::int64_t comments);
void remove(sql::Connection& db, const Blog& blog, Time now);

// Hidden or not. Returns false if there is none.
bool remove_one_by(sql::Connection& db, UserId author, Time now);

std::optional<Blog> lock_even_hidden(sql::Connection& db, BlogId id);
// Returns whether that changed anything.
bool set_hidden(sql::Connection& db, const Blog& blog, bool hidden);

inline notifications::Cause cause_of(BlogId blog) {
  return {"blog", blog.value};
}

}  // namespace linli::blogs::store
