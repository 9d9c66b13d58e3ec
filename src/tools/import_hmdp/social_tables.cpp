#include <boost/algorithm/string/replace.hpp>

#include "common/pictures/store.hpp"
#include "people/accounts/store.hpp"
#include "people/check_ins/store.hpp"
#include "people/follows/store.hpp"
#include "shops/shops/store.hpp"
#include "social/blogs/store.hpp"
#include "social/comments/store.hpp"
#include "tools/import_hmdp/tables.hpp"

namespace linli::import_hmdp {
namespace {

constexpr std::int64_t max_count = shops::Count::max;
constexpr std::int64_t max_id = std::numeric_limits<std::int64_t>::max();

std::int64_t count_or_zero(const SourceRow& row, std::string_view column) {
  return row.has(column) ? row.integer(column, 0, max_count) : 0;
}

// hm-dianping shows a blog's content as HTML, so its line breaks are tags.
std::string as_plain_text(std::string html) {
  for (const char* tag : {"<br/>", "<br />"}) boost::ireplace_all(html, tag, "<br>");
  for (const char* line_end : {"<br>\r\n", "<br>\n"}) boost::ireplace_all(html, line_end, "<br>");
  boost::ireplace_all(html, "<br>", "\n");
  return html;
}

void take_profile(sql::Connection& db, const SourceRow& row, Time /*now*/) {
  const UserId user{parent(db, row, "user_id", "tb_user")};
  if (accounts::store::find_details(db, user)) throw BadRow("its user has edited their profile in Linli");
  accounts::store::put_details(
      db, {.user_id = user,
           .city = row.optional_text("city", 64).value_or(""),
           .introduce = row.optional_text("introduce", 128),
           .gender = row.has("gender") ? std::optional(count_or_zero(row, "gender") != 0) : std::nullopt,
           .birthday = row.optional_day("birthday"),
           .credits = count_or_zero(row, "credits"),
           .level = count_or_zero(row, "level")});
}

// A blog outlives its author and its shop, as long as it is not put down to another of Linli's.
void take_blog(sql::Connection& db, const SourceRow& row, Time now) {
  const UserId author{row.integer("user_id", 0, max_id)};
  const ShopId shop{row.integer("shop_id", 0, max_id)};
  if (!accounts::store::find_all(db, {author.value}).empty()) parent(db, row, "user_id", "tb_user");
  if (shops::store::find(db, shop)) parent(db, row, "shop_id", "tb_shop");

  const Time created = row.optional_time("create_time").value_or(now);
  const std::string images = row.optional_text("images", blogs::Images::max_length).value_or("");
  pictures::store::claim(db, images, author, now);
  blogs::store::insert(db,
                       {.id = {row.id()},
                        .shop_id = shop,
                        .user_id = author,
                        .title = row.text("title", blogs::Title::max_length),
                        .images = images,
                        .comments = count_or_zero(row, "comments"),
                        .created_at = created,
                        .updated_at = row.optional_time("update_time").value_or(created)},
                       as_plain_text(row.text("content", blogs::Content::max_length)),
                       count_or_zero(row, "liked"));
}

void take_comment(sql::Connection& db, const SourceRow& row, Time now) {
  constexpr std::int64_t hidden = 2;
  if (count_or_zero(row, "status") == hidden) throw BadRow("it is hidden, and Linli would show it");
  const auto blog = blogs::store::lock(db, {parent(db, row, "blog_id", "tb_blog")});
  if (!blog) throw BadRow("its blog is gone from Linli");

  comments::Comment comment{.id = {row.id()},
                            .blog_id = blog->id,
                            .user_id = {parent(db, row, "user_id", "tb_user")},
                            .content = row.text("content", comments::Content::max_length),
                            .create_time = row.optional_time("create_time").value_or(now)};
  // A reply whose comment is gone moves up to the thread, or begins one.
  for (const std::string_view column : {"parent_id", "answer_id"}) {
    const CommentId id{row.has(column) ? row.integer(column, 0, max_id) : 0};
    const auto answered =
        was_taken(db, "tb_blog_comments", id.value) ? comments::store::find(db, id) : std::nullopt;
    if (answered && answered->blog_id == blog->id) make_reply(comment, *answered);
  }
  comments::store::insert(db, comment);
  blogs::store::set_comments(db, *blog, std::max(blog->comments, comments::store::count(db, blog->id)));
}

void take_follow(sql::Connection& db, const SourceRow& row, Time now) {
  const UserId follower{parent(db, row, "user_id", "tb_user")};
  const UserId followee{parent(db, row, "follow_user_id", "tb_user")};
  if (follower == followee) throw BadRow("its user follows themselves");
  // hm-dianping adds a row at each click. Those for one pair become one follow.
  follows::store::set(db, follower, followee, true, row.optional_time("create_time").value_or(now));
}

void take_check_in(sql::Connection& db, const SourceRow& row, Time /*now*/) {
  const auto day = row.optional_day("`date`");
  if (!day) throw BadRow("date is NULL or a zero date");
  check_ins::store::insert(db, {parent(db, row, "user_id", "tb_user")}, *day, std::nullopt);
}

}  // namespace

std::vector<Table> social_tables() {
  return {
      {.name = "tb_user_info",
       .label = "profiles",
       .columns = {"user_id", "city", "introduce", "gender", "birthday", "credits", "level"},
       .take = take_profile},
      {.name = "tb_blog",
       .label = "blogs",
       .columns = {"id", "shop_id", "user_id", "title", "images", "content", "liked", "comments",
                   "create_time", "update_time"},
       .take = take_blog},
      {.name = "tb_blog_comments",
       .label = "comments",
       .columns = {"id", "user_id", "blog_id", "parent_id", "answer_id", "content", "status", "create_time"},
       .take = take_comment},
      {.name = "tb_follow",
       .label = "follows",
       .columns = {"id", "user_id", "follow_user_id", "create_time"},
       .take = take_follow},
      {.name = "tb_sign",
       .label = "check-in rows",
       .columns = {"id", "user_id", "`date`"},
       .take = take_check_in}};
}

}  // namespace linli::import_hmdp
