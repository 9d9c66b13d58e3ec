#include "social/comments/store.hpp"
#include "people/notifications/store.hpp"
#include "platform/sql/columns.hpp"
#include "social/blogs/store.hpp"

namespace linli::comments::store {
namespace {

const std::string columns = sql::columns_of<Comment>({{"create_time", "created_at"}});
const std::string select_any = "SELECT " + columns + " FROM blog_comment AS one WHERE ";
const std::string select =
    select_any + "NOT one.is_hidden AND NOT (SELECT is_hidden FROM " + blogs::store::view +
    " AS blog WHERE id = one.blog_id) AND "
    "NOT EXISTS (SELECT 1 FROM blog_comment WHERE id = one.parent_id AND is_hidden) AND ";

bool is_hidden(sql::Connection& db, std::optional<CommentId> id) {
  return id && db.query_one<bool>("SELECT is_hidden FROM blog_comment WHERE id = ?", id).value_or(false);
}

void count_reply(sql::Connection& db, const Comment& comment, int change) {
  if (comment.parent_id)
    db.execute("UPDATE blog_comment SET replies = replies + ? WHERE id = ?", change, comment.parent_id);
}

// For a comment that appears, with 1, or disappears, with -1.
void recount(sql::Connection& db, const Locked& locked, int change) {
  const auto& [comment, blog] = locked;
  count_reply(db, comment, change);
  if (!is_hidden(db, comment.parent_id))
    blogs::store::set_comments(db, blog, blog.comments + (change * (1 + comment.replies)));
}

}  // namespace

std::optional<Comment> find(sql::Connection& db, CommentId id) {
  return db.query_one<Comment>(select + "id = ?", id);
}

std::int64_t count(sql::Connection& db, BlogId blog) {
  return *db.query_one<std::int64_t>("SELECT COUNT(*) FROM blog_comment WHERE blog_id = ?", blog);
}

// These two skip within the index, and read only the page's own rows.
std::vector<Comment> threads_of(sql::Connection& db, BlogId blog, std::optional<CommentId> after, Page page) {
  return db.query<Comment>(
      "SELECT " + columns +
          " FROM (SELECT id FROM blog_comment FORCE INDEX (shown_by_thread) WHERE blog_id = ? AND parent_id IS NULL "
          "AND is_hidden = FALSE AND id < ? ORDER BY id DESC LIMIT ? OFFSET ?) AS page JOIN blog_comment USING (id) ORDER BY id DESC",
      blog, after.value_or(CommentId{std::numeric_limits<std::int64_t>::max()}), page.count, page.skip);
}

std::vector<Comment> replies_to(sql::Connection& db, const Comment& thread, std::optional<CommentId> after,
                                Page page) {
  return db.query<Comment>(
      "SELECT " + columns +
          " FROM (SELECT id FROM blog_comment FORCE INDEX (shown_by_thread) WHERE blog_id = ? AND parent_id = ? "
          "AND is_hidden = FALSE AND id > ? ORDER BY id LIMIT ? OFFSET ?) AS page JOIN blog_comment USING (id) ORDER BY id",
      thread.blog_id, thread.id, after.value_or(CommentId{}), page.count, page.skip);
}

CommentId insert(sql::Connection& db, const Comment& comment) {
  const CommentId id{db.execute("INSERT INTO blog_comment " + sql::values_for(columns), comment).inserted_id};
  count_reply(db, comment, 1);
  return id;
}

notifications::Cause cause_of(const Comment& comment) {
  const auto thread =
      blogs::store::cause_of(comment.blog_id).part(comment.parent_id.value_or(comment.id).value);
  return comment.parent_id ? thread.part(comment.id.value) : thread;
}

std::optional<Locked> lock_even_hidden(sql::Connection& db, CommentId id) {
  const auto blog_id = db.query_one<BlogId>("SELECT blog_id FROM blog_comment WHERE id = ?", id);
  const auto blog = blog_id ? blogs::store::lock_even_hidden(db, *blog_id) : std::nullopt;
  const auto comment = db.query_one<Comment>(select_any + "id = ?", id);
  return blog && comment ? std::optional(Locked{*comment, *blog}) : std::nullopt;
}

void remove(sql::Connection& db, const Locked& locked) {
  const Comment& comment = locked.comment;
  if (!is_hidden(db, comment.id)) recount(db, locked, -1);
  db.execute("DELETE FROM blog_comment WHERE id = ?", comment.id);
  db.execute("DELETE FROM blog_comment WHERE blog_id = ? AND parent_id = ?", comment.blog_id, comment.id);
  notifications::store::take_back(db, cause_of(comment));
}

bool set_hidden(sql::Connection& db, const Locked& locked, bool hidden) {
  if (is_hidden(db, locked.comment.id) == hidden) return false;
  db.execute("UPDATE blog_comment SET is_hidden = ? WHERE id = ?", hidden, locked.comment.id);
  recount(db, locked, hidden ? -1 : 1);
  notifications::store::set_hidden(db, cause_of(locked.comment), hidden);
  return true;
}

bool remove_one_by(sql::Connection& db, UserId author) {
  const auto id = db.query_one<CommentId>("SELECT id FROM blog_comment WHERE user_id = ? LIMIT 1", author);
  if (const auto locked = id ? lock_even_hidden(db, *id) : std::nullopt) remove(db, *locked);
  return id.has_value();
}

bool forget_some_answers_to(sql::Connection& db, UserId user) {
  return db.execute("UPDATE blog_comment SET answered_user_id = NULL WHERE answered_user_id = ? LIMIT 1000",
                    user)
             .matched_rows > 0;
}

}  // namespace linli::comments::store
