#include "people/accounts/tokens.hpp"

#include "core/random.hpp"
#include "people/accounts/model.hpp"
#include "platform/json/node.hpp"
#include "platform/json/write.hpp"

namespace linli::accounts {
namespace {

struct Claims {
  std::string iss;
  std::string sub;
  std::string jti;
  std::int64_t iat = 0;
  std::int64_t exp = 0;
};
BOOST_DESCRIBE_STRUCT(Claims, (), (iss, sub, jti, iat, exp))

// Anyone who sees a JWT can read its id, so that must not pass for a token of the other form.
std::string login_of(std::string_view jwt_id) {
  return std::string("jwt-").append(jwt_id);
}

std::int64_t seconds_of(Time time) {
  return epoch_ms(time) / 1000;
}

}  // namespace

Tokens::Issued Tokens::issue(UserId user, Time now) const {
  const std::string id = random_token();
  if (keys_.empty()) return {id, id};
  return {login_of(id), keys_.sign(json::encode(Claims{.iss = "linli",
                                                       .sub = std::to_string(user.value),
                                                       .jti = id,
                                                       .iat = seconds_of(now),
                                                       .exp = seconds_of(now + lifetime_)},
                                                Zone()))};
}

std::optional<std::string> Tokens::login_in(std::string_view token, Time now) const {
  if (looks_like_token(token)) return std::string(token);
  const auto signed_text = keys_.verify(token);
  if (!signed_text) return std::nullopt;
  const auto claims = json::Document::parse(*signed_text, 4);
  if (!claims || claims->root().member("exp").integer() <= seconds_of(now)) return std::nullopt;
  const std::string_view id = claims->root().member("jti").text().value_or("");
  return looks_like_token(id) ? std::optional(login_of(id)) : std::nullopt;
}

}  // namespace linli::accounts
