#pragma once

#include <string>

#include "platform/runtime/runtime.hpp"
#include "platform/sql/address.hpp"

// Checks that the MySQL and the Redis that a process was given are fit for this site.
namespace linli::app {

// Throws SetupError for hm-dianping's own database, which is for `import hmdp` to read.
void refuse_stock_database(const sql::Address& address);

// A random name that the database gets once.
std::string site_id(sql::Connection& db);

// Marks the Redis database as this site's. Throws SetupError if it is another's, whose logins and caches
// would pass for ours.
Task<> claim_redis(redis::Client& redis, std::string site);

// Logs a warning if Redis could lose orders.
Task<> check_redis_durability(redis::Client& redis);

}  // namespace linli::app
