#include "app/pairing.hpp"

#include "core/log.hpp"
#include "core/random.hpp"

namespace linli::app {

void refuse_stock_database(const sql::Address& address) {
  sql::Connection db = sql::open_database(address, std::chrono::seconds{5}, sql::IfMissing::create);
  const auto tables = db.query<std::string>(
      "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() "
      "AND table_name IN ('tb_voucher_order', 'schema_migration')");
  if (tables == std::vector<std::string>{"tb_voucher_order"}) {
    throw SetupError(
        fmt::format("the database '{}' is hm-dianping's; give --mysql a new one, and copy this one "
                    "in with 'linli import hmdp --from-mysql URL'",
                    address.database));
  }
}

std::string site_id(sql::Connection& db) {
  db.execute("INSERT IGNORE INTO site_fact (name, value) VALUES ('id', ?)", random_token());
  return *db.query_one<std::string>("SELECT value FROM site_fact WHERE name = 'id'");
}

Task<> claim_redis(redis::Client& redis, std::string site) {
  const auto replies = co_await redis.pipeline(
      {redis::Command("SET", "linli:site", site, "NX"), redis::Command("GET", "linli:site")});
  if (!replies[1].nil() && replies[1].text != site) {
    throw SetupError(
        "this Redis database belongs to a Linli site with another MySQL database; give --redis a "
        "database of its own, as in redis://host:6379/1, or empty it if that site is gone");
  }
}

Task<> check_redis_durability(redis::Client& redis) {
  for (const auto& [setting, needed] :
       {std::pair("appendonly", "yes"), {"appendfsync", "always"}, {"maxmemory-policy", "noeviction"}}) {
    try {
      for (const redis::Reply& found :
           co_await redis.call_every_master(redis::Command("CONFIG", "GET", setting))) {
        if (found.items.size() != 2 || found[1].text == needed) continue;
        log::warn("Redis has '{} {}', so it can lose orders that were accepted; set it to '{}'", setting,
                  found[1].text, needed);
        break;
      }
    } catch (const std::runtime_error& error) {
      log::debug("cannot read Redis's {}, as is usual for a hosted one: {}", setting, error.what());
    }
  }
}

}  // namespace linli::app
