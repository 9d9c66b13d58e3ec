#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/clock.hpp"

namespace prometheus {
class Counter;
class Histogram;
class Registry;
}  // namespace prometheus

namespace linli::metrics {

using Labels = std::map<std::string, std::string>;

// Finding one of these takes a lock and using it does not, so keep it. It lasts as long as its registry.
class Counter {
 public:
  explicit Counter(prometheus::Counter& counter) : counter_(&counter) {}
  void add(std::size_t count = 1) const;

 private:
  prometheus::Counter* counter_;
};

class Durations {
 public:
  explicit Durations(prometheus::Histogram& histogram) : histogram_(&histogram) {}
  void add(Steady::duration duration) const;

 private:
  prometheus::Histogram* histogram_;
};

// A value that is read at the time of a scrape. A name that ends in _total is a counter's.
struct Reading {
  std::string name;
  std::string help;
  Labels labels;
  double value = 0;
};

// A process's metrics, for Prometheus. Thread-safe.
class Registry {
 public:
  Registry();
  ~Registry();

  Counter counter(const std::string& name, const std::string& help, const Labels& labels = {});
  Durations durations(const std::string& name, const std::string& help, const Labels& labels);

  std::string text_with(const std::vector<Reading>& readings) const;

 private:
  std::unique_ptr<prometheus::Registry> registry_;
};

}  // namespace linli::metrics
