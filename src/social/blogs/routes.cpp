#include "platform/http/routes.hpp"

#include "social/blogs/service.hpp"

namespace linli::blogs {

void add_routes(http::Routes& routes, Service& blogs) {
  using http::Access;
  using http::Caller;
  using OneBlog = http::One<BlogId>;

  routes.add({"POST", "/blog", Access::user, "Post a blog"},
             [&](const Caller& caller, const NewBlog& in) { return blogs.post(*caller.user, in); });

  routes.add({"PUT", "/blog/{id}", Access::user, "Change the given members of a blog of mine"},
             [&](const Caller& caller, const BlogEdit& in) { return blogs.edit(*caller.user, in); });

  routes.add({"DELETE", "/blog/{id}", Access::user, "Delete a blog of mine, or as an admin anyone's"},
             [&](const Caller& caller, const OneBlog& in) { return blogs.remove(*caller.user, in.id); });

  routes.add({"PUT", "/blog/like/{id}", Access::user, "Like a blog, or take my like back"},
             [&](const Caller& caller, const OneBlog& in) { return blogs.toggle_like(*caller.user, in.id); });
}

}  // namespace linli::blogs
