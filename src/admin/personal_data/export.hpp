#pragma once

#include <string>

#include "common/module/module.hpp"
#include "platform/runtime/reports.hpp"

namespace linli::personal_data {

// All that MySQL holds about a person, as JSON. Names are those of the columns, and times are UTC. It is read
// a part at a time, so neither memory nor a connection is held for the whole of it.
class Export {
 public:
  explicit Export(const std::vector<Module>& modules);
  // Gives the empty text after the last part.
  Task<Result<std::string>> read_part(Reports& reports, UserId user);
  bool is_done() const;

 private:
  struct Position {
    std::size_t section = 0;
    sql::Row last_key;  // Empty before the section's first row.
  };

  void write_some_rows(sql::Connection& db, UserId user, Position& position, std::string& out) const;

  std::vector<ExportSection> sections_;

  Position position_;
};

}  // namespace linli::personal_data
