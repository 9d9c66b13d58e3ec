#include "workflows/console/console.hpp"

#include "features/accounts/store.hpp"
#include "features/flash_sale/store.hpp"
#include "features/shops/store.hpp"
#include "features/vouchers/store.hpp"
#include "platform/http/routes.hpp"
#include "workflows/console/lists.hpp"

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
    if (!accounts::store::lock(db, role.id)) return accounts::no_such_user();
    accounts::store::set_admin(db, role.id, role.is_admin);
    return {};
  });
}

Task<Result<LiveSale>> watch(Runtime runtime, flash_sale::Service& sales, VoucherId id) {
  // MySQL first: Redis is ahead of it, and only gets further ahead.
  auto sale = co_await runtime.sql.read([id](sql::Connection& db) -> Result<LiveSale> {
    const auto ledger = flash_sale::store::find(db, id);
    if (!ledger) return flash_sale::refusal_for(flash_sale::Verdict::not_found);
    const auto voucher = vouchers::store::find(db, id).value();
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
void add_list(http::Routes& routes, Runtime runtime, std::string_view path, std::string_view summary) {
  routes.add({"GET", path, Access::admin, summary}, [runtime](const Caller&, const Filter& in) {
    return runtime.sql.read(
        [&in, page = runtime.page(in, 20)](sql::Connection& db) { return list(db, in, page); });
  });
}

}  // namespace

void add_routes(http::Routes& routes, Runtime runtime, flash_sale::Service& sales) {
  add_list<ShopFilter>(routes, runtime, "/admin/shops", "All shops; a total stops at 10,000");
  add_list<VoucherFilter>(routes, runtime, "/admin/vouchers", "All vouchers, with the stock that MySQL has");
  add_list<OrderFilter>(routes, runtime, "/admin/orders", "All stored orders");
  add_list<UserFilter>(routes, runtime, "/admin/users",
                       "All users; q is an id, a phone or part of a nickname");

  routes.add({"PUT", "/admin/users/{id}", Access::admin, "Give or take away the admin role"},
             [runtime](const Caller& caller, const Role& in) { return set_role(runtime, *caller.user, in); });

  routes.add({"GET", "/admin/sales/{id}", Access::admin, "How a flash sale stands at this moment"},
             [runtime, &sales](const Caller&, const http::One<VoucherId>& in) {
               return watch(runtime, sales, in.id);
             });
}

}  // namespace linli::console
