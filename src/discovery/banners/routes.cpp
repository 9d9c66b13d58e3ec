#include "platform/http/routes.hpp"
#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "discovery/banners/module.hpp"

namespace linli::banners {

void add_routes(http::Routes& routes, const Runtime& runtime, Service& banners) {
  using http::Caller;
  using OneBanner = http::One<BannerId>;

  routes.add({"GET", "/banner/list", Access::anyone, "The banners that are showing; at most five"},
             [&](const Caller&, const http::NoInput&) { return banners.showing(); });
  routes.add({"GET", "/banner/{id}", Access::anyone, "A banner with its deals"},
             [&](const Caller& caller, const OneBanner& in) { return banners.read(in.id, caller.user); });

  routes.add({"GET", "/admin/banners", Access::admin, "All banners, newest first"},
             [&](const Caller& caller, const http::Paging& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) {
                 return Result<sql::Table<BannerRow>>(banner_table(db, runtime.page(in, 20)));
               });
             });
  routes.add({"POST", "/admin/banners", Access::admin, "Schedule a banner with a collection of deals"},
             receipts::once(runtime, [&](const Caller& caller, const NewBanner& in,
                                         const receipts::Receipt<BannerId>& receipt) {
               return banners.create(*caller.user, in, receipt);
             }));
  routes.add({"PUT", "/admin/banners/{id}", Access::admin, "Change the given members of a banner"},
             [&](const Caller& caller, const BannerEdit& in) { return banners.edit(*caller.user, in); });
  routes.add({"DELETE", "/admin/banners/{id}", Access::admin, "Delete a banner"},
             [&](const Caller& caller, const OneBanner& in) { return banners.remove(*caller.user, in.id); });
}

}  // namespace linli::banners
