#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/ids.hpp"
#include "platform/sql/connection.hpp"
#include "shops/shops/geography.hpp"

// Shops that may be one and the same: they have a like name, and lie close together.
namespace linli::shops {

inline constexpr double duplicate_metres = 200;

// The start of a name, without the branch in its brackets. It has a fixed size, so that an import can hold
// one for every row.
class NameCore {
 public:
  explicit NameCore(std::string_view name);

  // They differ in few characters, or one is the other with something added.
  bool is_like(const NameCore& other) const;

 private:
  static constexpr std::size_t max_length = 16;

  std::size_t common_length(const NameCore& other) const;

  std::uint64_t mask_ = 0;  // A bit for each character, which tells most names apart at once.
  std::array<std::uint16_t, max_length> characters_{};
  std::uint8_t length_ = 0;
};

struct Duplicate {
  ShopId id;
  std::string name;
  std::string address;
  double distance = 0;
};
BOOST_DESCRIBE_STRUCT(Duplicate, (), (id, name, address, distance))

enum class Suspended { left_out, included };

// The nearest five.
std::vector<Duplicate> duplicates_of(sql::Connection& db, std::string_view name, Point place,
                                     Suspended suspended);

}  // namespace linli::shops
