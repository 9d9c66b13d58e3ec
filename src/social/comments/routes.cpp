#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "social/comments/module.hpp"

namespace linli::comments {

void add_routes(http::Routes& routes, const Runtime& runtime, Service& comments) {
  using http::Caller;

  routes.add({"GET", "/blog-comments/of/blog", Access::anyone,
              "The comments that begin a blog's threads, newest first"},
             [&](const Caller&, const ThreadsQuery& in) { return comments.threads_of(in); });

  routes.add({"GET", "/blog-comments/{id}/replies", Access::anyone, "The replies in a thread, oldest first"},
             [&](const Caller&, const RepliesQuery& in) { return comments.replies_to(in); });

  routes.add({"POST", "/blog-comments", Access::user, "Comment on a blog, or answer a comment"},
             receipts::once(runtime, [&](const Caller& caller, const NewComment& in,
                                         const receipts::Receipt<CommentId>& receipt) {
               return comments.post(*caller.user, in, receipt);
             }));

  routes.add({"DELETE", "/blog-comments/{id}", Access::user,
              "Delete a comment of mine or on my blog, with its replies"},
             [&](const Caller& caller, const http::One<CommentId>& in) {
               return comments.remove(*caller.user, in.id);
             });
}

}  // namespace linli::comments
