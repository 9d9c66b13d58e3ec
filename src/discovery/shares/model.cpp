#include "discovery/shares/model.hpp"

#include <fmt/format.h>

#include <charconv>

#include "platform/crypto/digest.hpp"

// A code is a tag, which is a keyed hash of the id, and then the id under a mask that is a keyed hash of the
// tag. Both are in hex. Printed cards have these codes, so their form never changes.
namespace linli::shares {
namespace {

constexpr std::size_t tag_digits = 8;
constexpr std::size_t mask_digits = 8;

std::string hash_of(std::string_view text, std::string_view key, std::size_t digits) {
  return crypto::to_hex(crypto::hmac_sha256(key, fmt::format("share {}", text))).substr(0, digits);
}

// Zero if it is no such number.
std::int64_t from_hex(std::string_view digits) {
  std::int64_t number = 0;
  std::from_chars(digits.begin(), digits.end(), number, 16);
  return number;
}

}  // namespace

std::string code_of(UserId sharer, std::string_view key) {
  const std::string tag = hash_of(fmt::format("by {}", sharer.value), key, tag_digits);
  return fmt::format("{}{:08x}", tag, sharer.value ^ from_hex(hash_of(tag, key, mask_digits)));
}

std::optional<UserId> sharer_with(std::string_view code, std::string_view key) {
  if (code.size() <= tag_digits) return std::nullopt;
  const std::int64_t mask = from_hex(hash_of(code.substr(0, tag_digits), key, mask_digits));
  const UserId sharer{from_hex(code.substr(tag_digits)) ^ mask};
  return code_of(sharer, key) == code ? std::optional(sharer) : std::nullopt;
}

}  // namespace linli::shares
