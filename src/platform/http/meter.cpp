#include "platform/http/meter.hpp"

namespace linli::http {

void Meter::note(const Route* route, unsigned status, Steady::duration duration) {
  auto& by_status = series_[route];
  auto found = by_status.find(status);
  if (found == by_status.end()) {
    metrics::Labels labels{{"method", std::string(route != nullptr ? route->method : "none")},
                           {"route", std::string(route != nullptr ? route->path : "none")}};
    const auto durations =
        registry_.durations("linli_http_request_seconds", "From a request's last byte to its reply", labels);
    labels["status"] = std::to_string(status);
    found = by_status
                .emplace(status,
                         Series{registry_.counter("linli_http_requests_total", "Requests answered", labels),
                                durations})
                .first;
  }
  found->second.requests.add();
  found->second.durations.add(duration);
}

}  // namespace linli::http
