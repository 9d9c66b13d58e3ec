#pragma once

#include <functional>
#include <string>
#include <vector>

#include "features/flash_sale/service.hpp"

// Copies a stock hm-dianping database in, keeping its ids. Each page of rows commits together with a record
// of what was taken, so a run that is cut off, or repeated, takes only what is missing.
namespace linli::import_hmdp {

struct Tally {
  std::string_view label;
  std::int64_t taken = 0;
  std::int64_t already_there = 0;
  std::int64_t not_taken = 0;
};

struct Observer {
  std::function<void(std::string_view label, std::int64_t done, std::int64_t total)> on_progress;
  std::function<void(std::string_view table, std::int64_t id, std::string_view reason)> on_row_not_taken;
};

// It waits for the source on the calling thread, which must have nothing else to serve.
// Throws SetupError, before it writes anything, if the source is not a stock database.
Task<std::vector<Tally>> run(Runtime runtime, flash_sale::Service& sales, sql::Address source,
                             Observer observer);

}  // namespace linli::import_hmdp
