#pragma once

#include <optional>
#include <string>

#include "core/clock.hpp"
#include "platform/crypto/rsa.hpp"
#include "platform/wechat/account.hpp"

namespace linli::wechat_pay {

// One of WeChat Pay's keys: its public key, or that of a platform certificate.
struct PlatformKey {
  std::string serial;
  crypto::RsaKey key;
};

struct Partner {
  std::string legal_name;
  Millis freeze;
};

struct Account {
  std::string gateway;  // Without a final slash.
  wechat::Account service;
  std::string merchant_id;
  crypto::RsaKey private_key;
  std::string certificate_serial;  // Of that key's certificate.
  std::string api_key;
  std::optional<PlatformKey> public_key;  // Without it, platform certificates are used.
  std::optional<Partner> partner;         // Set if the money goes to each merchant.
};

}  // namespace linli::wechat_pay
