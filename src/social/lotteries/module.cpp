#include "social/lotteries/module.hpp"

#include "shops/shops/life.hpp"
#include "social/lotteries/store.hpp"

namespace linli::lotteries {
namespace {

// Before their entries go, since those tell which sets name them.
Task<bool> drop_sets(Service& lotteries, UserId leaver) {
  co_await lotteries.drop_sets_with(leaver);
  co_return true;
}

PersonalData personal_data_of(Service& lotteries) {
  const ExportSection entries{.name = "lottery_entries",
                              .columns = "lottery_id, CONCAT(order_id) AS prize",
                              .rows = "FROM lottery_entry WHERE user_id = ?",
                              .key = "lottery_id"};
  const Erasure erasure{
      .before_erasing = [&](UserId leaver) { return drop_sets(lotteries, leaver); },
      .erase_some = [](sql::Connection& db,
                       const Leaver& leaver) { return store::withdraw_one_of(db, leaver.user); },
      .on_deleting = [](sql::Connection& db, const Leaver& leaver,
                        UserId nobody) { store::change_entrant(db, leaver.user, nobody); },
  };
  return {{entries}, erasure};
}

}  // namespace

Module install(const Runtime& runtime, Service& lotteries, accounts::People& people) {
  return {
      .routes = [&](http::Routes& routes) { add_routes(routes, lotteries, runtime, people); },
      .jobs = {{.name = "drawing lotteries",
                .pause = Millis{1000},
                .run = [&] { return lotteries.draw_due(); }}},
      .follow_shop = shops::when_merged(runtime, store::move_some),
      .personal_data = personal_data_of(lotteries),
  };
}

}  // namespace linli::lotteries
