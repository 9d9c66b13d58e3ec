#pragma once

#include <boost/unordered/unordered_flat_set.hpp>
#include <optional>
#include <vector>

#include "shops/shops/store.hpp"
#include "tools/import_shops/import.hpp"
#include "tools/import_shops/neighbours.hpp"

namespace linli::import_shops {

// The same for two rows exactly if they would change a shop alike.
std::int64_t digest_of(const ListedShop& row);

// Adds or updates the shops of rows that have been checked, a batch at a time, and counts them.
class Writer {
 public:
  // `matched` are the shops that some row has the name and the address of.
  Writer(sql::Connection& db, const Job& job, Counts& counts, boost::unordered_flat_set<std::int64_t> matched)
      : db_(db), job_(job), counts_(counts), matched_(std::move(matched)) {}

  void take(std::int64_t row, ListedShop shop, std::optional<ShopId> existing);
  void write_batch();
  void warn_of_duplicates(const std::function<void(Problem)>& on_warning) {
    neighbours_.warn(db_, newest_before_, on_warning);
  }

 private:
  struct Taken {
    std::int64_t row = 0;
    ListedShop shop;
    std::optional<ShopId> existing;
  };

  // Finds its shop, if it has none yet. Returns whether the row is as it was when that shop was last
  // imported.
  bool match_by_source_id(Taken& taken, const std::vector<shops::store::Sourced>& sourced);
  void update(const shops::Shop& shop, const ListedShop& row);

  sql::Connection& db_;
  const Job& job_;
  Counts& counts_;
  boost::unordered_flat_set<std::int64_t> matched_;
  const ShopId newest_before_ = shops::store::highest_id(db_);
  std::vector<Taken> batch_;
  Neighbours neighbours_;
};

}  // namespace linli::import_shops
