#pragma once

#include <fmt/core.h>

#include <string>

#include "core/ids.hpp"

namespace linli::flash_sale::keys {

// Part of the stored format: with another number, orders under way would be looked for in the wrong place.
inline constexpr std::int64_t partitions = 16;

inline std::int64_t partition_of(VoucherId voucher) {
  return voucher.value % partitions;
}

inline std::string log(std::int64_t partition) {
  return fmt::format("{{sale:{}}}:log", partition);
}

inline std::string pending(std::int64_t partition) {
  return fmt::format("{{sale:{}}}:pending", partition);
}

inline std::string sale(VoucherId voucher) {
  return fmt::format("{{sale:{}}}:{}", partition_of(voucher), voucher.value);
}

inline std::string buyers(VoucherId voucher) {
  return sale(voucher) + ":buyers";
}

inline std::string hold(VoucherId voucher) {
  return sale(voucher) + ":hold";
}

inline constexpr const char* sweep = "{sale-sweep}";
inline constexpr const char* audit_turn = "sale-audit";

}  // namespace linli::flash_sale::keys
