#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "platform/cache/bloom.hpp"
#include "platform/cache/policy.hpp"
#include "platform/metrics/registry.hpp"
#include "platform/sql/pool.hpp"

namespace linli::sql {
class Pool;
}

namespace linli::cache {

struct Options {
  Expiry expiry;
  std::size_t local_bytes = 0;  // For each cache on each thread.
};

// What the caches of all threads in a process share. Thread-safe.
class Commons {
 public:
  struct Filter {
    std::string stamp;  // The state of the table just before its ids were read.
    Bloom bloom;
  };

  struct FilterSlot {
    std::atomic<std::shared_ptr<const Filter>> filter;
    std::atomic_flag rebuilding;
  };

  // Loads get a small pool of their own: it caps what a cold or absent Redis can do to MySQL.
  Commons(sql::Pool& loads, metrics::Registry& metrics, Options options)
      : loads_(loads), metrics_(metrics), options_(options) {}

  sql::Pool& loads() const { return loads_; }
  metrics::Registry& metrics() const { return metrics_; }
  const Options& options() const { return options_; }

  // Rises when this process changes the row, which voids every thread's copy. Rows share counters.
  std::atomic<std::uint64_t>& generation(std::size_t hash) {
    return generations_[hash % generations_.size()];
  }

  // Rises with any change that this process makes, for what is put together from many rows.
  std::atomic<std::uint64_t>& changes() { return changes_; }

  FilterSlot& filter_slot(const std::string& table) {
    const std::scoped_lock lock(mutex_);
    return filters_[table];
  }

 private:
  sql::Pool& loads_;
  metrics::Registry& metrics_;
  const Options options_;
  std::array<std::atomic<std::uint64_t>, 4096> generations_{};
  std::atomic<std::uint64_t> changes_ = 0;
  std::mutex mutex_;
  std::map<std::string, FilterSlot> filters_;
};

}  // namespace linli::cache
