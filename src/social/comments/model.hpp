#pragma once

#include <optional>
#include <string>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/records.hpp"
#include "platform/json/fields.hpp"

namespace linli::comments {

// Threads have two levels: a reply to a reply joins the thread of the one that it answers.
struct Comment {
  CommentId id;
  BlogId blog_id;
  UserId user_id;
  std::optional<CommentId> parent_id;
  std::optional<CommentId> answer_id;
  std::optional<UserId> answered_user_id;
  std::string content;  // As typed: plain text.
  std::int64_t replies = 0;
  Time create_time;
};
BOOST_DESCRIBE_STRUCT(Comment, (),
                      (id, blog_id, user_id, parent_id, answer_id, answered_user_id, content, replies,
                       create_time))

using Content = json::Text<1, 1000>;

struct NewComment {
  BlogId blog_id;
  Content content;
  std::optional<CommentId> answer_id;  // Zero, as hm-dianping's table has it, means none.
};
BOOST_DESCRIBE_STRUCT(NewComment, (), (blog_id, content, answer_id))

inline void make_reply(Comment& comment, const Comment& answered) {
  comment.parent_id = answered.parent_id.value_or(answered.id);
  comment.answer_id = answered.id;
  comment.answered_user_id = answered.user_id;
}

}  // namespace linli::comments
