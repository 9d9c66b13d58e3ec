#pragma once

#include "core/page.hpp"
#include "features/comments/model.hpp"
#include "platform/sql/connection.hpp"

// Whoever writes holds the blog's row lock, and keeps the blog's count.
namespace linli::comments::store {

std::optional<Comment> find(sql::Connection& db, CommentId id);
std::int64_t count(sql::Connection& db, BlogId blog);

// Threads come newest first, and the replies in one oldest first.
std::vector<Comment> threads_of(sql::Connection& db, BlogId blog, Page page);
std::vector<Comment> replies_to(sql::Connection& db, const Comment& thread, Page page);

CommentId insert(sql::Connection& db, const Comment& comment);
// With its replies. Returns how many comments went.
std::int64_t remove(sql::Connection& db, const Comment& comment);

}  // namespace linli::comments::store
