#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace linli::crypto {

// These give 32 bytes.
std::string sha256(std::string_view bytes);
std::string hmac_sha256(std::string_view key, std::string_view bytes);

// These two are broken, and only for protocols that name them.
std::string md5(std::string_view bytes);
std::string sha1(std::string_view bytes);

// Its time does not tell how much of a guess was right.
bool is_same_secret(std::string_view one, std::string_view other);

std::string to_hex(std::string_view bytes);
std::string to_base64(std::string_view bytes);
// It skips whatever is not of that alphabet.
std::string from_base64(std::string_view text);
// Without padding.
std::string to_base64url(std::string_view bytes);
std::optional<std::string> from_base64url(std::string_view text);

}  // namespace linli::crypto
