#include "core/random.hpp"

#include <fmt/core.h>
#include <fmt/format.h>
#include <openssl/rand.h>

#include <limits>
#include <random>
#include <stdexcept>

namespace linli {
namespace {

struct SecureBits {
  using result_type = std::uint64_t;

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }

  result_type operator()() const {
    result_type bits = 0;
    if (RAND_bytes(reinterpret_cast<unsigned char*>(&bits), sizeof bits) != 1) {
      throw std::runtime_error("the system's random source failed");
    }
    return bits;
  }
};

}  // namespace

std::uint64_t random_below(std::uint64_t bound) {
  SecureBits bits;
  return std::uniform_int_distribution<std::uint64_t>(0, bound - 1)(bits);
}

std::string random_text(std::size_t length, std::string_view alphabet) {
  std::string text(length, '\0');
  for (char& character : text) character = alphabet[random_below(alphabet.size())];
  return text;
}

std::string random_token() {
  const SecureBits bits;
  return fmt::format("{:016x}{:016x}", bits(), bits());
}

}  // namespace linli
