#pragma once

#include <map>
#include <mutex>
#include <set>

#include "app/settings.hpp"
#include "rig/http_client.hpp"
#include "rig/stand_in.hpp"

namespace linli::test {

// Plays the API of a WeChat service account, with the errors that its documents name. Thread-safe.
class WechatService {
 public:
  static constexpr const char* app_id = "wx0000000000000001";
  static constexpr const char* app_secret = "0123456789abcdef0123456789abcdef";
  static constexpr const char* ticket = "the-jsapi-ticket";

  app::Settings added_to(app::Settings settings) const;

  // The code with which WeChat sends someone back. It can be used once. The openid "snapshot" is a dummy's.
  std::string sign_in(const std::string& openid);
  // Good for one message.
  void agree(const std::string& openid, const std::string& template_id);

  void revoke_token();
  // It then answers that it is busy.
  void set_busy(bool is_busy);

  std::vector<Json> delivered() const;
  int calls_of(const std::string& path) const;

 private:
  using Query = std::map<std::string, std::string>;

  Json answer(const http::Request& request);
  Json tell_openid(const Query& query);
  Json deliver(const Json& message);

  mutable std::mutex mutex_;
  std::map<std::string, std::string> openids_;  // By code.
  std::multiset<std::string> agreements_;
  std::vector<Json> delivered_;
  std::map<std::string, int> calls_;
  std::string token_ = "first-token";
  bool is_busy_ = false;
  StandIn server_{[this](const http::Request& request) { return reply_with(answer(request)); }};

  static http::Response reply_with(const Json& body);
};

}  // namespace linli::test
