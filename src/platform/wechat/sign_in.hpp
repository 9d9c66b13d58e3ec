#pragma once

#include <expected>
#include <string_view>

#include "platform/wechat/account.hpp"

// The silent OAuth by which the site learns the openid of someone inside WeChat. It asks them nothing.
namespace linli::wechat::sign_in {

// It leads back to that path of the site, with the state and a code.
std::string url(const Account& account, std::string_view return_path, std::string_view state);

enum class NoOne {
  bad_code,  // Made up, used or too old.
  snapshot   // WeChat is showing a preview of the page, to a dummy that many people share.
};

// Blocks. Throws Unavailable.
std::expected<std::string, NoOne> openid_for(const Account& account, std::string_view code);

}  // namespace linli::wechat::sign_in
