#include "rig/wechat_service.hpp"

#include <boost/json/serialize.hpp>

#include "core/random.hpp"
#include "core/text.hpp"
#include "platform/fetch/fetch.hpp"

namespace linli::test {
namespace {

Json api_error(int code, std::string_view message) {
  return {{"errcode", code}, {"errmsg", message}};
}

}  // namespace

app::Settings WechatService::added_to(app::Settings settings) const {
  settings.public_url = "https://linli.example/";
  settings.wechat_sign_in_gateway = server_.url();
  settings.wechat_app_id = app_id;
  settings.wechat_app_secret = app_secret;
  return settings;
}

std::string WechatService::sign_in(const std::string& openid) {
  const std::scoped_lock lock(mutex_);
  return openids_.emplace(random_token(), openid).first->first;
}

void WechatService::agree(const std::string& openid, const std::string& template_id) {
  const std::scoped_lock lock(mutex_);
  agreements_.insert(openid + template_id);
}

void WechatService::revoke_token() {
  const std::scoped_lock lock(mutex_);
  token_ = random_token();
}

void WechatService::set_busy(bool is_busy) {
  const std::scoped_lock lock(mutex_);
  is_busy_ = is_busy;
}

std::vector<Json> WechatService::delivered() const {
  const std::scoped_lock lock(mutex_);
  return delivered_;
}

int WechatService::calls_of(const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  return calls_.contains(path) ? calls_.at(path) : 0;
}

http::Response WechatService::reply_with(const Json& body) {
  return {.body = boost::json::serialize(body)};
}

Json WechatService::answer(const http::Request& request) {
  const auto parts = split(request.target, "?");
  const std::string path(parts.front());
  const fetch::Fields fields = parts.size() > 1 ? fetch::decode(parts[1]) : fetch::Fields();
  const Query query(fields.begin(), fields.end());
  const std::scoped_lock lock(mutex_);
  ++calls_[path];

  if (is_busy_) return api_error(-1, "system error");
  if (path == "/sns/oauth2/access_token") return tell_openid(query);
  if (path == "/cgi-bin/stable_token") {
    const Json right{{"grant_type", "client_credential"}, {"appid", app_id}, {"secret", app_secret}};
    if (request.method != "POST" || parse_json(request.body) != right)
      return api_error(40125, "invalid appsecret");
    return {{"access_token", token_}, {"expires_in", 7200}};
  }
  if (query.at("access_token") != token_) return api_error(40001, "invalid credential");
  if (path == "/cgi-bin/ticket/getticket" && query.at("type") == "jsapi")
    return {{"errcode", 0}, {"ticket", ticket}, {"expires_in", 7200}};
  if (path == "/cgi-bin/message/subscribe/bizsend") return deliver(parse_json(request.body));
  return api_error(40066, "invalid url");
}

Json WechatService::tell_openid(const Query& query) {
  if (query.at("appid") != app_id || query.at("secret") != app_secret)
    return api_error(40125, "invalid appsecret");
  const auto found = openids_.find(query.at("code"));
  if (found == openids_.end()) return api_error(40029, "invalid code");
  if (found->second.empty()) return api_error(40163, "code been used");
  const std::string openid = std::exchange(found->second, "");
  if (openid == "snapshot") return {{"openid", openid}, {"scope", "snsapi_base"}, {"is_snapshotuser", 1}};
  return {{"openid", openid}, {"scope", "snsapi_base"}};
}

Json WechatService::deliver(const Json& message) {
  for (const auto& field : message.at("data").as_object()) {
    const std::size_t length = count_characters(field.value().at("value").as_string()).value();
    if (length == 0 || (field.key().starts_with("thing") && length > 20))
      return api_error(47003, "argument invalid");
  }
  const auto agreement = agreements_.find(std::string(message.at("touser").as_string()) +
                                          message.at("template_id").as_string().c_str());
  if (agreement == agreements_.end()) return api_error(43101, "user refuse to accept the msg");
  agreements_.erase(agreement);
  delivered_.push_back(message);
  return api_error(0, "ok");
}

}  // namespace linli::test
