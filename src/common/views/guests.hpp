#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include "common/views/model.hpp"

namespace linli::views {

// Tells one thread's guests apart, by the device that the app names or else by address. A client could make
// up a device for each request, so only so many in an hour count for one address, and the rest count as that
// address.
class Guests {
 public:
  explicit Guests(std::int64_t devices_per_address) : devices_per_address_(devices_per_address) {}

  Visitor identify(std::int64_t address, std::string_view device, Time now);

 private:
  const std::int64_t devices_per_address_;
  std::int64_t hour_ = 0;
  boost::unordered_flat_set<std::int64_t> devices_;
  boost::unordered_flat_map<std::int64_t, std::int64_t> devices_by_address_;
};

}  // namespace linli::views
