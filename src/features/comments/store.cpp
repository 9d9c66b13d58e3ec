#include "features/comments/store.hpp"

namespace linli::comments::store {
namespace {

// In the order of Comment's members.
const std::string columns =
    "id, blog_id, user_id, parent_id, answer_id, answered_user_id, content, replies, created_at";
const std::string select = "SELECT " + columns + " FROM blog_comment WHERE ";

void count_reply(sql::Connection& db, const Comment& comment, int change) {
  if (comment.parent_id)
    db.execute("UPDATE blog_comment SET replies = replies + ? WHERE id = ?", change, comment.parent_id);
}

}  // namespace

std::optional<Comment> find(sql::Connection& db, CommentId id) {
  return db.query_one<Comment>(select + "id = ?", id);
}

std::int64_t count(sql::Connection& db, BlogId blog) {
  return *db.query_one<std::int64_t>("SELECT COUNT(*) FROM blog_comment WHERE blog_id = ?", blog);
}

std::vector<Comment> threads_of(sql::Connection& db, BlogId blog, Page page) {
  return db.query<Comment>(select + "blog_id = ? AND parent_id IS NULL ORDER BY id DESC LIMIT ? OFFSET ?",
                           blog, page.count, page.skip);
}

std::vector<Comment> replies_to(sql::Connection& db, const Comment& thread, Page page) {
  return db.query<Comment>(select + "blog_id = ? AND parent_id = ? ORDER BY id LIMIT ? OFFSET ?",
                           thread.blog_id, thread.id, page.count, page.skip);
}

CommentId insert(sql::Connection& db, const Comment& comment) {
  const CommentId id{
      db.execute("INSERT INTO blog_comment (" + columns + ") VALUES " + sql::placeholders(1, 9), comment)
          .inserted_id};
  count_reply(db, comment, 1);
  return id;
}

std::int64_t remove(sql::Connection& db, const Comment& comment) {
  count_reply(db, comment, -1);
  return db.execute("DELETE FROM blog_comment WHERE id = ?", comment.id).matched_rows +
         db.execute("DELETE FROM blog_comment WHERE blog_id = ? AND parent_id = ?", comment.blog_id,
                    comment.id)
             .matched_rows;
}

}  // namespace linli::comments::store
