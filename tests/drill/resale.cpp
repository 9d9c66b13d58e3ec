#include "drill/resale.hpp"

#include <fmt/format.h>

#include "rig/wait.hpp"

namespace linli::test::drill {
namespace {

// An answer can be lost on a busy machine, so the call is repeated until MySQL shows its effect.
bool repeat_until(Crowd& crowd, std::size_t member, const Call& call, const std::function<bool()>& is_done) {
  return eventually([&] {
    crowd.send_as(member, call);
    std::this_thread::sleep_for(Millis{100});
    return is_done();
  });
}

bool resells_without_a_reload(Crowd& crowd, sql::Connection& db) {
  constexpr std::size_t first_buyer = 0;
  constexpr std::size_t second_buyer = 1;
  const std::int64_t sale = crowd.open_sale(1, 1);
  const Call purchase = Client::purchase(sale, "");
  const auto live_order = [&] {
    return db.query_one<std::int64_t>(
        "SELECT id FROM voucher_order WHERE voucher_id = ? AND status = 'reserved'", sale);
  };
  const auto is_sold = [&] { return live_order().has_value(); };
  const auto epoch = [&] {
    return db.query_one<std::int64_t>("SELECT epoch FROM flash_sale WHERE voucher_id = ?", sale).value();
  };

  if (!repeat_until(crowd, first_buyer, purchase, is_sold)) return false;
  const std::int64_t epoch_when_sold = epoch();
  const Call cancellation{"POST", fmt::format("/voucher-order/{}/cancel", live_order().value())};
  return repeat_until(crowd, first_buyer, cancellation, [&] { return !is_sold(); }) &&
         repeat_until(crowd, second_buyer, purchase, is_sold) && epoch() == epoch_when_sold;
}

}  // namespace

bool resells_cancelled_units(Crowd& crowd, sql::Connection& db) {
  // A sound site reloads its sales too, as it starts or if Redis fails over unasked, but not every time.
  constexpr int attempts = 4;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (resells_without_a_reload(crowd, db)) return true;
  }
  return false;
}

}  // namespace linli::test::drill
