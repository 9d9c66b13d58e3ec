#include "admin/dead_letters/module.hpp"
#include "common/module/access.hpp"

namespace linli::dead_letters {

void add_routes(http::Routes& routes, Service& letters, const Runtime& runtime) {
  using http::Caller;
  using OneLetter = http::One<std::int64_t>;

  routes.add(
      {"GET", "/admin/dead-letters", Access::admin, "The events that could not be handled, newest first"},
      [&](const Caller& caller, const http::Paging& in) {
        return letters.table(*caller.user, runtime.page(in, 20));
      });
  routes.add({"POST", "/admin/dead-letters/{id}/retry", Access::admin, "Handle one of them again"},
             [&](const Caller& caller, const OneLetter& in) { return letters.retry(*caller.user, in.id); });
  routes.add({"DELETE", "/admin/dead-letters/{id}", Access::admin, "Give one of them up"},
             [&](const Caller& caller, const OneLetter& in) { return letters.discard(*caller.user, in.id); });
}

}  // namespace linli::dead_letters
