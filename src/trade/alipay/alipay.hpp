#pragma once

#include <memory>

#include "trade/alipay/account.hpp"
#include "trade/payments/provider.hpp"

namespace linli::alipay {

// Alipay's payment in the browser of a phone or a desktop, with RSA2 keys or certificates.
std::unique_ptr<payments::Provider> make_provider(Account account, const Clock& clock);

}  // namespace linli::alipay
