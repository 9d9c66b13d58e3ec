#include "admin/overview/module.hpp"

#include "people/accounts/store.hpp"
#include "trade/flash_sale/store.hpp"
#include "shops/shops/store.hpp"
#include "trade/vouchers/store.hpp"
#include "platform/http/routes.hpp"
#include "trade/orders/listing.hpp"
#include "trade/orders/csv_export.hpp"
#include "trade/statements/statements.hpp"

namespace linli::console {
namespace {

using http::Access;
using http::Caller;

struct Role {
  UserId id;
  bool is_admin = false;
};
BOOST_DESCRIBE_STRUCT(Role, (), (id, is_admin))

struct LiveSale {
  std::string title;
  std::string shop_name;
  vouchers::Status status = vouchers::Status::listed;
  Time begin_time;
  Time end_time;
  std::int64_t total = 0;
  std::int64_t accepted = 0;
  std::int64_t stored = 0;
  std::int64_t left = 0;
  std::int64_t backlog = 0;
};
BOOST_DESCRIBE_STRUCT(LiveSale, (),
                      (title, shop_name, status, begin_time, end_time, total, accepted, stored, left,
                       backlog))

Task<Result<>> set_role(Runtime runtime, UserId caller, Role role) {
  return runtime.sql.transaction([=](sql::Connection& db) -> Result<> {
    if (role.id == caller && !role.is_admin) {
      return refuse("own_role", "不能取消自己的管理员身份",
                    "You cannot give up your own admin role; ask another admin");
    }
    const auto user = accounts::store::lock(db, role.id);
    if (!user) return accounts::no_such_user();
    if (role.is_admin && accounts::store::is_locked_out(db, role.id))
      return refuse("banned", "请先解除封禁", "First lift their ban");
    const auto action =
        role.is_admin ? audit_trail::Action::admin_granted : audit_trail::Action::admin_revoked;
    audit_trail::record(db, {caller, action, {}, role.id.value, user->nick_name}, runtime.clock.now());
    accounts::store::set_admin(db, role.id, role.is_admin);
    return {};
  });
}

Task<Result<LiveSale>> watch(Runtime runtime, flash_sale::Service& sales, UserId caller, VoucherId id) {
  // MySQL first: Redis is ahead of it, and only gets further ahead.
  auto sale = co_await runtime.reports.read(caller, [=](sql::Connection& db) -> Result<LiveSale> {
    const auto ledger = flash_sale::store::find(db, id);
    if (!ledger) return flash_sale::refusal_for(flash_sale::Verdict::not_found);
    const auto voucher = vouchers::store::find(db, id).value();
    LINLI_TRY(staff::store::require(db, caller, voucher.shop_id, staff::Role::owner));
    return LiveSale{.title = voucher.title,
                    .shop_name = shops::store::find(db, voucher.shop_id).value().name,
                    .status = voucher.status,
                    .begin_time = voucher.begin_time.value(),
                    .end_time = voucher.end_time.value(),
                    .total = ledger->total,
                    .stored = ledger->total - ledger->stock};
  });
  if (!sale) co_return sale;
  sale->left = (co_await sales.stock_of({id})).at(id).left;
  sale->accepted = sale->total - sale->left;
  sale->backlog = std::max<std::int64_t>(0, sale->accepted - sale->stored);
  co_return sale;
}

template <class Filter>
void add_list(http::Routes& routes, Runtime runtime, std::string_view path, Access access,
              std::string_view summary) {
  using Rows = decltype(list(std::declval<sql::Connection&>(), Filter(), std::declval<Viewer>(), Page()));
  routes.add({"GET", path, access, summary}, [runtime](const Caller& caller, const Filter& in) {
    return runtime.reports.read(*caller.user, [&](sql::Connection& db) -> Result<Rows> {
      const auto viewer = viewer_for(db, *caller.user, runtime.zone);
      if (!viewer) return std::unexpected(viewer.error());
      return list(db, in, *viewer, runtime.page(in, 20));
    });
  });
}

template <class Figures>
void add_report(http::Routes& routes, Runtime runtime, std::string_view path, std::string_view summary,
                Result<Figures> (*report)(sql::Connection&, const Period&, const Zone&)) {
  routes.add({"GET", path, Access::merchant, summary},
             [runtime, report](const Caller& caller, const Period& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) -> Result<Figures> {
                 LINLI_TRY(staff::store::require(db, caller.user, in.id, staff::Role::owner));
                 return report(db, in, runtime.zone);
               });
             });
}

}  // namespace

void add_routes(http::Routes& routes, Runtime runtime, flash_sale::Service& sales) {
  add_list<ShopFilter>(routes, runtime, "/admin/shops", Access::merchant, "The shops that I manage");
  add_list<VoucherFilter>(routes, runtime, "/admin/vouchers", Access::merchant,
                          "Their vouchers, with the stock that MySQL has");
  add_list<OrderFilter>(routes, runtime, "/admin/orders", Access::merchant, "Their stored orders");
  add_list<TrailFilter>(routes, runtime, "/admin/trail", Access::merchant,
                        "The audit trail, as far as it is about them");
  add_list<UserFilter>(routes, runtime, "/admin/users", Access::admin,
                       "All users; q is an id, a phone or part of a nickname");
  add_list<ApplicationFilter>(routes, runtime, "/admin/applications", Access::admin,
                              "Applications to open or claim a shop");

  routes.add({"GET", "/admin/orders.csv", Access::merchant, "All the orders that a filter finds, as CSV"},
             [runtime](const Caller& caller, const OrderFilter& in) {
               return export_orders(runtime, *caller.user, in, caller.request.wants_english);
             });

  add_report(routes, runtime, "/admin/shops/{id}/statement",
             "What a shop sold, redeemed, refunded and is owed", statement_for);
  add_report(routes, runtime, "/admin/shops/{id}/days", "A shop's sales and reviews, day by day",
             figures_by_day);

  routes.add({"POST", "/admin/shops/{id}/settlements", Access::admin, "Mark a period's statement as settled"},
             [runtime](const Caller& caller, const Period& in) {
               return runtime.sql.transaction([&](sql::Connection& db) {
                 return settle(db, *caller.user, in, runtime.zone, runtime.clock.now());
               });
             });

  routes.add({"PUT", "/admin/users/{id}", Access::admin, "Give or take away the admin role"},
             [runtime](const Caller& caller, const Role& in) { return set_role(runtime, *caller.user, in); });

  routes.add({"GET", "/admin/sales/{id}", Access::merchant, "How a flash sale stands at this moment"},
             [runtime, &sales](const Caller& caller, const http::One<VoucherId>& in) {
               return watch(runtime, sales, *caller.user, in.id);
             });
}

}  // namespace linli::console
