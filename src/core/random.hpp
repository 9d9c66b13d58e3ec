#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// All of these draw on a cryptographically secure source, without bias.
namespace linli {

std::uint64_t random_below(std::uint64_t bound);

std::string random_text(std::size_t length, std::string_view alphabet);

// 128 bits as 32 lower-case hex digits.
std::string random_token();

}  // namespace linli
