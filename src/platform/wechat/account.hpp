#pragma once

#include <string>

// WeChat's API for a service account (服务号). docs/wechat.md lists what it is known to do.
namespace linli::wechat {

struct Account {
  std::string gateway;  // Addresses have no final slash.
  std::string site_url;
  std::string app_id;
  std::string app_secret;
};

}  // namespace linli::wechat
