#include "common/module/access.hpp"
#include "discovery/audience/module.hpp"
#include "platform/sql/connection.hpp"
#include "shops/merchants/staff.hpp"

namespace linli::audience {
namespace {

template <class Id>
struct RangeOf : views::Range {
  Id id;
  BOOST_DESCRIBE_CLASS(RangeOf, (views::Range), (id), (), ())
};

Task<Result<views::Audience>> shop_audience(Runtime runtime, views::Service& views, UserId caller,
                                            RangeOf<ShopId> range) {
  const auto allowed = co_await runtime.reports.read(
      caller, [&](sql::Connection& db) { return staff::require(db, caller, range.id, staff::Role::owner); });
  if (!allowed) co_return std::unexpected(allowed.error());
  co_return co_await views.audience_of(caller, views::Kind::shop, range.id.value, range);
}

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, views::Service& views) {
  using http::Caller;
  using views::Kind;

  routes.add(
      {"GET", "/views/shop/{id}", Access::anyone, "How often a shop has been viewed"},
      [&](const Caller&, const http::One<ShopId>& in) { return views.views_of(Kind::shop, in.id.value); });
  routes.add(
      {"GET", "/views/blog/{id}", Access::anyone, "How often a blog has been viewed"},
      [&](const Caller&, const http::One<BlogId>& in) { return views.views_of(Kind::blog, in.id.value); });
  routes.add(
      {"GET", "/user/reach", Access::user, "The views and readers of my blogs, from one day to another"},
      [&](const Caller& caller, const views::Range& in) {
        return views.audience_of(*caller.user, Kind::author, caller.user->value, in);
      });
  routes.add({"GET", "/admin/users/{id}/reach", Access::admin, "The views and readers of a person's blogs"},
             [&](const Caller& caller, const RangeOf<UserId>& in) {
               return views.audience_of(*caller.user, Kind::author, in.id.value, in);
             });
  routes.add({"GET", "/admin/audience", Access::admin, "The site's views and visitors"},
             [&](const Caller& caller, const views::Range& in) {
               return views.audience_of(*caller.user, Kind::site, 0, in);
             });
  routes.add({"GET", "/admin/shops/{id}/audience", Access::merchant, "A shop's views and visitors"},
             [&](const Caller& caller, const RangeOf<ShopId>& in) {
               return shop_audience(runtime, views, *caller.user, in);
             });
}

}  // namespace linli::audience
