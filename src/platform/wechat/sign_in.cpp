#include "platform/wechat/sign_in.hpp"

#include <fmt/format.h>

#include "platform/wechat/answer.hpp"

namespace linli::wechat::sign_in {

std::string url(const Account& account, std::string_view return_path, std::string_view state) {
  // WeChat takes them only in this order.
  return fmt::format("https://open.weixin.qq.com/connect/oauth2/authorize?{}#wechat_redirect",
                     fetch::encode({{"appid", account.app_id},
                                    {"redirect_uri", account.site_url + std::string(return_path)},
                                    {"response_type", "code"},
                                    {"scope", "snsapi_base"},
                                    {"state", std::string(state)}}));
}

std::expected<std::string, NoOne> openid_for(const Account& account, std::string_view code) {
  constexpr std::int64_t invalid_code = 40029;
  constexpr std::int64_t used_code = 40163;
  constexpr std::int64_t expired_code = 42003;
  const std::string query = fetch::encode({{"appid", account.app_id},
                                           {"secret", account.app_secret},
                                           {"code", std::string(code)},
                                           {"grant_type", "authorization_code"}});
  const Answer answer = Answer::to({.url = account.gateway + "/sns/oauth2/access_token?" + query});

  const std::int64_t error = answer.error();
  if (error == invalid_code || error == used_code || error == expired_code)
    return std::unexpected(NoOne::bad_code);
  if (answer.number("is_snapshotuser") == 1) return std::unexpected(NoOne::snapshot);
  if (std::string openid = answer.text("openid"); !openid.empty()) return openid;
  throw Unavailable(answer.describe() + "; check wechat_app_id and wechat_app_secret");
}

}  // namespace linli::wechat::sign_in
