#include "platform/http/routes.hpp"

#include "admin/dead_letters/service.hpp"

namespace linli::dead_letters {

void add_routes(http::Routes& routes, Service& letters, Runtime runtime) {
  using http::Access;
  using http::Caller;
  using OneLetter = http::One<std::int64_t>;

  routes.add(
      {"GET", "/admin/dead-letters", Access::admin, "The events that could not be handled, newest first"},
      [&letters, runtime](const Caller& caller, const http::Paging& in) {
        return letters.table(*caller.user, runtime.page(in, 20));
      });
  routes.add({"POST", "/admin/dead-letters/{id}/retry", Access::admin, "Handle one of them again"},
             [&](const Caller& caller, const OneLetter& in) { return letters.retry(caller.user, in.id); });
  routes.add({"DELETE", "/admin/dead-letters/{id}", Access::admin, "Give one of them up"},
             [&](const Caller& caller, const OneLetter& in) { return letters.discard(caller.user, in.id); });
}

}  // namespace linli::dead_letters
