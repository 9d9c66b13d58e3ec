#include "common/module/access.hpp"
#include "common/pictures/module.hpp"
#include "platform/json/fields.hpp"

namespace linli::pictures {
namespace {

using http::Caller;

struct Deletion {
  json::Text<1, 255> name;
};
BOOST_DESCRIBE_STRUCT(Deletion, (), (name))

struct OnePicture {
  std::string path;
  std::optional<Size> size;
};
BOOST_DESCRIBE_STRUCT(OnePicture, (), (path, size))

}  // namespace

void add_routes(http::Routes& routes, Service& pictures) {
  routes.add({"POST", "/upload/blog", Access::user, "Upload a picture; it is then at /imgs plus the reply",
              http::Trait::upload},
             [&](const Caller& caller, const http::NoInput&) {
               return pictures.upload(*caller.user, caller.request);
             });

  // A GET, because hm-dianping's page sends one.
  routes.add(
      {"GET", "/upload/blog/delete", Access::user, "Delete an upload of mine that is not in use"},
      [&](const Caller& caller, const Deletion& in) { return pictures.remove(*caller.user, in.name.value); });

  routes.add({"GET", "/imgs/{path}", Access::anyone, "A picture, or its thumbnail"},
             [&](const Caller& caller, const OnePicture& in) {
               return pictures.serve(in.path, in.size.value_or(Size::full), caller.request.if_none_match);
             });

  routes.add({"GET", "/admin/imgs/{path}", Access::admin, "The same, even if it is of hidden content"},
             [&](const Caller&, const OnePicture& in) {
               return pictures.serve_even_withheld(in.path, in.size.value_or(Size::full));
             });
}

}  // namespace linli::pictures
