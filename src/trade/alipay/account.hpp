#pragma once

#include <string>

#include "platform/crypto/certificate.hpp"

namespace linli::alipay {

struct Certificates {
  crypto::Certificate app;
  std::vector<crypto::Certificate> roots;
};

struct Account {
  std::string gateway;
  std::string app_id;
  std::string seller_id;
  crypto::RsaKey app_key;                    // Ours, private.
  crypto::RsaKey alipay_key;                 // Theirs, public.
  std::optional<Certificates> certificates;  // Set in certificate mode, where every request names them.
  std::string site_url;                      // Where buyers return and notices go, without a final slash.
};

}  // namespace linli::alipay
