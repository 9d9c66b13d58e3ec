#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include "shops/shops/geography.hpp"

namespace linli::shops {

// For comparing names: folded, and without spaces or the dots that people type in many ways.
std::string key_of(std::string_view text);

// What makes a row of a file the same shop as one that is stored. It is a digest, so that memory does not
// grow with the length of names and addresses. The table of shops is indexed by its first half.
using Identity = std::array<std::int64_t, 2>;

// The place counts only without an address, where nothing else tells a chain's shops apart.
Identity identity_of(std::string_view name, std::string_view address, Point place = {});

}  // namespace linli::shops
