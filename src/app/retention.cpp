#include "app/retention.hpp"

#include "people/accounts/phone_hashes.hpp"
#include "people/notifications/store.hpp"
#include "trade/orders/former.hpp"
#include "common/views/store.hpp"

namespace linli::app {

Task<> remove_expired_rows(Runtime runtime, const Settings& settings) {
  using std::chrono::days;
  const Time now = runtime.clock.now();
  const auto remove_some = [&](sql::Connection& db) {
    return notifications::store::remove_some_before(db, now - days{settings.notification_days}) ||
           views::store::remove_some_before(db, runtime.zone.day_of(now) - days{settings.view_tally_days}) ||
           orders::former::remove_some_expired(db, now) ||
           accounts::phone_hashes::remove_some_expired(db, now);
  };
  while (!runtime.tasks.stopping() && co_await runtime.sql.transaction(remove_some)) {
  }
}

}  // namespace linli::app
