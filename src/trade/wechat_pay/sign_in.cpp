#include "trade/wechat_pay/sign_in.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "platform/fetch/fetch.hpp"
#include "trade/provider_formats/fields.hpp"

namespace linli::wechat_pay::sign_in {

std::string url(const Account& account, std::string_view return_path) {
  // WeChat takes them only in this order.
  return fmt::format("https://open.weixin.qq.com/connect/oauth2/authorize?{}#wechat_redirect",
                     fetch::encode({{"appid", account.app_id},
                                    {"redirect_uri", account.site_url + std::string(return_path)},
                                    {"response_type", "code"},
                                    {"scope", "snsapi_base"},
                                    {"state", "pay"}}));
}

std::optional<std::string> openid_for(const Account& account, std::string_view code) {
  constexpr std::int64_t invalid_code = 40029;
  constexpr std::int64_t used_code = 40163;
  constexpr std::int64_t expired_code = 42003;
  const std::string query = fetch::encode({{"appid", account.app_id},
                                           {"secret", account.app_secret},
                                           {"code", std::string(code)},
                                           {"grant_type", "authorization_code"}});
  const fetch::Reply reply =
      fetch::send({.url = account.sign_in_gateway + "/sns/oauth2/access_token?" + query});
  const json::Document document = provider_formats::parse_json(reply.body);
  const json::Node answer = document.root();

  const std::int64_t error = answer.member("errcode").integer().value_or(0);
  // A snapshot's visitor is a dummy, who cannot pay.
  if (error == invalid_code || error == used_code || error == expired_code ||
      answer.member("is_snapshotuser").integer() == 1)
    return std::nullopt;
  if (std::string openid = provider_formats::text_in(answer, "openid"); !openid.empty()) return openid;
  throw Unavailable(
      fmt::format("WeChat's sign-in answered {} {} {}; check wechat_app_id and wechat_app_secret",
                  reply.status, error, provider_formats::text_in(answer, "errmsg")));
}

}  // namespace linli::wechat_pay::sign_in
