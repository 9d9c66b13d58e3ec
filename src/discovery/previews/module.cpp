#include "discovery/previews/module.hpp"

#include "common/module/access.hpp"
#include "platform/http/routes.hpp"

namespace linli::previews {
namespace {

Task<http::Response> as_xml(Task<std::string> text) {
  co_return http::Response{.content_type = "application/xml; charset=utf-8",
                           .body = co_await std::move(text)};
}

void add_routes(http::Routes& routes, Service& previews) {
  using http::Caller;
  routes.add({"GET", "/sitemap.xml", Access::anyone, "The pages of the newest shops, deals and blogs",
              http::Trait::reads_headers},
             [&](const Caller& caller, const http::NoInput&) {
               return as_xml(previews.sitemap(caller.request.header("Host")));
             });
  routes.add({"GET", "/robots.txt", Access::anyone, "Leads search engines to the sitemap",
              http::Trait::reads_headers},
             [&](const Caller& caller, const http::NoInput&) {
               return ready(http::Response{.content_type = "text/plain; charset=utf-8",
                                           .body = previews.robots(caller.request.header("Host"))});
             });
}

}  // namespace

Module install(Service& previews) {
  return {.routes = [&](http::Routes& routes) { add_routes(routes, previews); },
          .personal_data = PersonalData::none()};
}

}  // namespace linli::previews
