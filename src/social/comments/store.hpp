#pragma once

#include "core/page.hpp"
#include "people/notifications/model.hpp"
#include "platform/sql/connection.hpp"
#include "social/blogs/model.hpp"
#include "social/comments/model.hpp"

// Whoever writes holds the blog's row lock. A comment is not found while it, its thread or its blog is
// hidden, unless a function says so.
namespace linli::comments::store {

std::optional<Comment> find(sql::Connection& db, CommentId id);
std::int64_t count(sql::Connection& db, BlogId blog);

// Threads come newest first, and the replies in one oldest first. The caller has found the blog or the
// thread.
std::vector<Comment> threads_of(sql::Connection& db, BlogId blog, std::optional<CommentId> after, Page page);
std::vector<Comment> replies_to(sql::Connection& db, const Comment& thread, std::optional<CommentId> after,
                                Page page);

CommentId insert(sql::Connection& db, const Comment& comment);
notifications::Cause cause_of(const Comment& comment);

struct Locked {
  Comment comment;
  blogs::Blog blog;
};
std::optional<Locked> lock_even_hidden(sql::Connection& db, CommentId id);

// These take a thread's replies along, and keep the counts of what is shown.
void remove(sql::Connection& db, const Locked& locked);
// Returns whether that changed anything.
bool set_hidden(sql::Connection& db, const Locked& locked, bool hidden);
// Returns false if there is none.
bool remove_one_by(sql::Connection& db, UserId author);
// Takes the person out of some of the comments that answer them. Returns false if there were none.
bool forget_some_answers_to(sql::Connection& db, UserId user);

// For other modules' joins. It has hidden comments too.
inline const std::string view = "(SELECT id, blog_id, user_id, content FROM blog_comment)";

}  // namespace linli::comments::store
