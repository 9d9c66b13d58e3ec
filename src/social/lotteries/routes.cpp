#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "social/lotteries/module.hpp"
#include "social/lotteries/store.hpp"

namespace linli::lotteries {
namespace {

struct ShopsLotteries : http::PagesOf<ShopId> {
  std::optional<bool> drawn;
};
BOOST_DESCRIBE_STRUCT(ShopsLotteries, (http::PagesOf<ShopId>), (drawn))

Task<accounts::Users> winners(Runtime runtime, accounts::People& people, LotteryId id, Page page) {
  co_return co_await people.find_all(co_await runtime.caches.loads().read(
      [&](sql::Connection& db) { return store::winners_of(db, id, page); }));
}

}  // namespace

void add_routes(http::Routes& routes, Service& lotteries, const Runtime& runtime, accounts::People& people) {
  using http::Caller;
  using OneLottery = http::One<LotteryId>;

  routes.add({"POST", "/lottery", Access::merchant, "Start a lottery whose prize is a plain voucher"},
             receipts::once(runtime, [&](const Caller& caller, const NewLottery& in,
                                         const receipts::Receipt<LotteryId>& receipt) {
               return lotteries.create(*caller.user, in, receipt);
             }));
  routes.add(
      {"DELETE", "/lottery/{id}", Access::merchant, "Cancel a lottery that nobody has entered"},
      [&](const Caller& caller, const OneLottery& in) { return lotteries.cancel(*caller.user, in.id); });
  routes.add(
      {"PUT", "/lottery/{id}/entry", Access::user, "Enter a lottery"},
      [&](const Caller& caller, const OneLottery& in) { return lotteries.enter(*caller.user, in.id); });
  routes.add({"GET", "/lottery/{id}", Access::anyone, "Read a lottery, with my entry and prize"},
             [&](const Caller& caller, const OneLottery& in) {
               return runtime.caches.loads().read([&](sql::Connection& db) -> Result<LotteryView> {
                 const auto found = store::view(db, in.id, caller.user);
                 if (!found) return no_such_lottery();
                 return *found;
               });
             });
  routes.add({"GET", "/lottery/{id}/winners", Access::anyone, "Who won"},
             [&](const Caller&, const http::PagesOf<LotteryId>& in) {
               return winners(runtime, people, in.id, runtime.page(in, 20));
             });
  routes.add({"GET", "/lottery/list", Access::anyone, "The open lotteries, the next draw first"},
             [&](const Caller& caller, const http::Paging& in) {
               return runtime.caches.loads().read([&, page = runtime.page(in)](sql::Connection& db) {
                 return store::open_ones(db, caller.user, page);
               });
             });
  routes.add({"GET", "/lottery/of/shop", Access::anyone,
              "A shop's lotteries, newest first: all, or those that are or are not drawn"},
             [&](const Caller& caller, const ShopsLotteries& in) {
               return runtime.caches.loads().read([&, page = runtime.page(in)](sql::Connection& db) {
                 return store::of_shop(db, in.id, in.drawn, caller.user, page);
               });
             });
  routes.add({"GET", "/lottery/of/me", Access::user, "The lotteries that I have entered, newest first"},
             [&](const Caller& caller, const http::Paging& in) {
               return runtime.sql.read([&, page = runtime.page(in)](sql::Connection& db) {
                 return store::entered_by(db, *caller.user, page);
               });
             });
}

}  // namespace linli::lotteries
