#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "platform/sql/value.hpp"

struct st_mysql;
struct st_mysql_stmt;

namespace linli::sql {

struct Outcome {
  std::vector<Row> rows;
  std::int64_t matched_rows = 0;  // Also those that an UPDATE left as they were.
  std::int64_t inserted_id = 0;
};

// A statement prepared on one connection. Throws Rejected or Failure.
class Statement {
 public:
  Statement(st_mysql* connection, std::string_view text);

  Outcome run(std::span<Value> parameters);

 private:
  std::vector<Row> fetch_rows();
  void check(bool failed) const;

  struct Close {
    void operator()(st_mysql_stmt* handle) const;
  };
  std::unique_ptr<st_mysql_stmt, Close> handle_;
};

}  // namespace linli::sql
