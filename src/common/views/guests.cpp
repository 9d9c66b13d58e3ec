#include "common/views/guests.hpp"

namespace linli::views {

Visitor Guests::identify(std::int64_t address, std::string_view device, Time now) {
  constexpr std::size_t max_devices = 200'000;
  if (device.empty()) return guest(address);
  const std::int64_t hour = now.time_since_epoch() / std::chrono::hours{1};
  if (std::exchange(hour_, hour) != hour || devices_.size() >= max_devices) {
    devices_.clear();
    devices_by_address_.clear();
  }

  const auto number = static_cast<std::int64_t>(std::hash<std::string_view>()(device));
  if (devices_.contains(number)) return guest(number);
  if (devices_per_address_ > 0 && devices_by_address_[address] >= devices_per_address_) return guest(address);
  ++devices_by_address_[address];
  devices_.insert(number);
  return guest(number);
}

}  // namespace linli::views
