#include "platform/metrics/registry.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

namespace linli::metrics {

void Counter::add(std::size_t count) const {
  counter_->Increment(static_cast<double>(count));
}

void Durations::add(Steady::duration duration) const {
  histogram_->Observe(std::chrono::duration<double>(duration).count());
}

Registry::Registry() : registry_(std::make_unique<prometheus::Registry>()) {}

Registry::~Registry() = default;

Counter Registry::counter(const std::string& name, const std::string& help, const Labels& labels) {
  return Counter(prometheus::BuildCounter().Name(name).Help(help).Register(*registry_).Add(labels));
}

Durations Registry::durations(const std::string& name, const std::string& help, const Labels& labels) {
  const prometheus::Histogram::BucketBoundaries seconds{0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 10};
  return Durations(
      prometheus::BuildHistogram().Name(name).Help(help).Register(*registry_).Add(labels, seconds));
}

std::string Registry::text_with(const std::vector<Reading>& readings) const {
  prometheus::Registry moment;
  for (const auto& [name, help, labels, value] : readings) {
    if (name.ends_with("_total")) {
      prometheus::BuildCounter().Name(name).Help(help).Register(moment).Add(labels).Increment(value);
    } else {
      prometheus::BuildGauge().Name(name).Help(help).Register(moment).Add(labels).Set(value);
    }
  }
  const prometheus::TextSerializer serializer;
  return serializer.Serialize(registry_->Collect()) + serializer.Serialize(moment.Collect());
}

}  // namespace linli::metrics
