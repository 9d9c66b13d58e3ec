#pragma once

#include <gmock/gmock.h>

#include <boost/json/serialize.hpp>

#include "rig/wechat_service.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {

struct WithWechatService {
  WechatService wechat;
};

// A site with a service account, and templates for both of its messages.
class WechatTest : protected WithWechatService, public TradeTest {
 protected:
  WechatTest() : TradeTest(with_templates(wechat.added_to(paying_by("sandbox")))) {}

  // What the browser of someone has when WeChat has sent them back.
  boost::json::object come_back_as(const std::string& openid) {
    const Json departure = client.post("/wechat/login/start").data();
    const std::string url(departure.at("url").as_string());
    const std::size_t state = url.find("state=") + 6;
    return {{"code", wechat.sign_in(openid)},
            {"state", url.substr(state, url.find('#') - state)},
            {"key", departure.at("key")}};
  }

  Reply finish_login(const boost::json::object& back) const {
    return client.post("/wechat/login", "", boost::json::serialize(back));
  }

  Reply bind(const Json& ticket, const std::string& phone, const std::string& code) const {
    return client.post("/wechat/bind", "",
                       boost::json::serialize(Json{{"ticket", ticket}, {"phone", phone}, {"code", code}}));
  }

  // Gives the token.
  std::string bind_anew(const std::string& openid, const std::string& phone) {
    return bind(finish_login(come_back_as(openid)).data().at("ticket"), phone, code_for(phone)).text();
  }

 private:
  static app::Settings with_templates(app::Settings settings) {
    settings.wechat_sale_message = "SALE title=thing1 time=time2";
    settings.wechat_expiry_message = "EXPIRY title=thing4 shop=thing5 note=thing6";
    return settings;
  }
};

}  // namespace linli::test
