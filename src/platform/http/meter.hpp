#pragma once

#include <map>
#include <unordered_map>

#include "platform/http/routes.hpp"
#include "platform/metrics/registry.hpp"

namespace linli::http {

// Counts and times one thread's requests. They go by route, never by target, so clients cannot add series.
class Meter {
 public:
  explicit Meter(metrics::Registry& registry) : registry_(registry) {}

  // Without a route for a request that was refused before one was found.
  void note(const Route* route, unsigned status, Steady::duration duration);

 private:
  struct Series {
    metrics::Counter requests;
    metrics::Durations durations;
  };

  metrics::Registry& registry_;
  std::unordered_map<const Route*, std::map<unsigned, Series>> series_;
};

}  // namespace linli::http
