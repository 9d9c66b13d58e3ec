#include "app/worker.hpp"

namespace linli::app {
namespace {

using std::chrono::seconds;

accounts::Options account_options(const Settings& settings) {
  return {.login_lifetime = seconds{settings.login_lifetime_seconds},
          .code_lifetime = seconds{settings.code_lifetime_seconds},
          .code_cooldown = seconds{settings.code_cooldown_seconds},
          .codes_per_day = settings.codes_per_phone_per_day,
          .codes_per_address = {settings.codes_per_address_per_hour, std::chrono::hours{1}},
          .reveal_codes = settings.demo};
}

template <class... Services>
std::vector<events::Topic> topics_of(Services&... services) {
  std::vector<events::Topic> topics;
  (std::ranges::move(services.topics(), std::back_inserter(topics)), ...);
  return topics;
}

}  // namespace

Worker::Worker(Site& site)
    : redis(loop.executor(), site.redis.address, Millis{site.settings.redis_timeout_ms}),
      runtime{site.clock, site.zone, site.sql, site.caches, redis, tasks},
      order_ids(redis, "order", site.highest_order_id),
      accounts(runtime, *site.sms, account_options(site.settings)),
      my_orders(runtime, vouchers, sales, site.settings.max_page_rows),
      outbox(site.sql, topics_of(shops, vouchers, sales)) {
  try {
    loop.run(redis.start());
  } catch (const SetupError&) {
    loop.run(redis.stop());
    throw;
  }
}

Worker::~Worker() {
  loop.run(tasks.stop());
  loop.run(redis.stop());
}

Task<> Worker::empty_outbox() {
  while (!tasks.stopping() && co_await outbox.deliver_some()) {
  }
}

}  // namespace linli::app
