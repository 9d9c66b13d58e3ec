#pragma once

#include "trade/wechat_pay/account.hpp"

// The silent OAuth by which the site learns a buyer's openid, which JSAPI needs. It asks the buyer nothing.
namespace linli::wechat_pay::sign_in {

std::string url(const Account& account, std::string_view return_path);

// Nothing if the code is used up or no good. Throws Unavailable if the fault is not the code's.
std::optional<std::string> openid_for(const Account& account, std::string_view code);

}  // namespace linli::wechat_pay::sign_in
