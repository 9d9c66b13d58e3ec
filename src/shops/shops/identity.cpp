#include "shops/shops/identity.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/erase.hpp>
#include <cstring>

#include "core/fold.hpp"
#include "platform/crypto/digest.hpp"

namespace linli::shops {

std::string key_of(std::string_view text) {
  std::string key = fold(text);
  for (const char* gap : {" ", "·", "•", "・"}) boost::erase_all(key, gap);
  return key;
}

Identity identity_of(std::string_view name, std::string_view address, Point place) {
  const std::string where =
      address.empty() ? fmt::format("{:.4f},{:.4f}", place.longitude, place.latitude) : key_of(address);
  Identity identity{};
  std::memcpy(identity.data(), crypto::sha256(key_of(name) + "\n" + where).data(), sizeof identity);
  return identity;
}

}  // namespace linli::shops
