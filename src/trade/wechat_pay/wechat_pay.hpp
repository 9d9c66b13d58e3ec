#pragma once

#include <memory>

#include "trade/payments/provider.hpp"
#include "trade/wechat_pay/account.hpp"

namespace linli::wechat_pay {

// WeChat Pay's APIv3: JSAPI inside WeChat, H5 in a phone's browser, and a QR code on a desktop.
std::unique_ptr<payments::Provider> make_provider(Account account, const Clock& clock);

}  // namespace linli::wechat_pay
