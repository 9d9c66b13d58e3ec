#pragma once

#include <memory>

#include "platform/crypto/rsa.hpp"
#include "trade/payments/provider.hpp"

namespace linli::payments {

struct AlipayAccount {
  std::string gateway;
  std::string app_id;
  std::string seller_id;
  crypto::RsaKey app_key;     // Ours, private.
  crypto::RsaKey alipay_key;  // Theirs, public.
  std::string site_url;       // Where buyers return and notices go, without a final slash.
};

// Alipay's mobile-web payment, with RSA2 keys.
std::unique_ptr<Provider> make_alipay(AlipayAccount account, const Clock& clock);

}  // namespace linli::payments
