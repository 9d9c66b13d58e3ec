#pragma once

#include <string>

#include "platform/cache/commons.hpp"
#include "platform/cache/redis_level.hpp"

namespace linli::sql {
class Connection;
}

namespace linli::cache {

// Call it in every transaction that inserts into a filtered table.
void note_insert(sql::Connection& db, std::string_view table);

// Keeps requests for ids that don't exist away from MySQL, with a Bloom filter over a table's column `id`.
//
// The filter's "no" counts only while the table has the stamp that it was built at. The stamp is kept in
// Redis, where a writer drops it, and for a second at most, which covers rows inserted by hand.
class IdFilter {
 public:
  IdFilter(redis::Client& redis, TaskGroup& tasks, const Clock& clock, Commons& commons, std::string table);

  Task<bool> may_exist(std::int64_t id);

  // To be deleted after an insert has been committed.
  const std::string& stamp_key() const { return key_; }

 private:
  Task<> rebuild();

  TaskGroup& tasks_;
  sql::Pool& loads_;
  Commons::FilterSlot& slot_;
  const std::string table_;
  const std::string key_;
  RedisLevel stamps_;
};

}  // namespace linli::cache
