#pragma once

#include "features/accounts/people.hpp"
#include "features/blogs/service.hpp"
#include "features/comments/model.hpp"

namespace linli::comments {

struct Participants {
  json::Encoded<accounts::Byline> author;
  std::optional<json::Encoded<accounts::Byline>> answered;
};
BOOST_DESCRIBE_STRUCT(Participants, (), (author, answered))

using Views = std::vector<json::Merged<Comment, Participants>>;

class Service {
 public:
  Service(Runtime runtime, accounts::People& people, blogs::Service& blogs)
      : runtime_(runtime), people_(people), blogs_(blogs) {}

  Task<Views> threads_of(BlogId blog, http::Paging paging);
  Task<Views> replies_to(CommentId thread, http::Paging paging);

  Task<Result<CommentId>> post(UserId user, NewComment input);
  // For its author, the blog's author or an admin.
  Task<Result<>> remove(UserId user, CommentId id);

 private:
  Task<Views> with_people(std::vector<Comment> comments);

  Runtime runtime_;
  accounts::People& people_;
  blogs::Service& blogs_;
};

void add_routes(http::Routes& routes, Service& comments);

}  // namespace linli::comments
