#include "platform/crypto/jwt.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "platform/crypto/digest.hpp"

namespace linli::crypto {

std::optional<JwtKeys> JwtKeys::parse(std::string_view list) {
  JwtKeys all;
  if (list.empty()) return all;
  const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_'; };
  for (const std::string_view item : split(list, ",")) {
    const std::size_t colon = item.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const std::string_view name = trim(item.substr(0, colon));
    Key key{to_base64url(fmt::format(R"({{"alg":"HS256","typ":"JWT","kid":"{}"}})", name)),
            std::string(trim(item.substr(colon + 1)))};
    if (name.empty() || !std::ranges::all_of(name, is_plain) || key.secret.size() < min_secret_length ||
        std::ranges::count(all.keys_, key.header, &Key::header) > 0) {
      return std::nullopt;
    }
    all.keys_.push_back(std::move(key));
  }
  return all;
}

std::string JwtKeys::sign(std::string_view claims) const {
  const std::string content = keys_.at(0).header + "." + to_base64url(claims);
  return content + "." + to_base64url(hmac_sha256(keys_.front().secret, content));
}

std::optional<std::string> JwtKeys::verify(std::string_view token) const {
  const auto parts = split(token, ".");
  const auto key = std::ranges::find(keys_, parts.front(), &Key::header);
  if (parts.size() != 3 || key == keys_.end()) return std::nullopt;
  const std::string expected = to_base64url(hmac_sha256(key->secret, token.substr(0, token.rfind('.'))));
  return is_same_secret(expected, parts[2]) ? from_base64url(parts[1]) : std::nullopt;
}

}  // namespace linli::crypto
