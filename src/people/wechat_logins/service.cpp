#include "people/wechat_logins/service.hpp"

#include <fmt/format.h>

#include "core/random.hpp"
#include "people/accounts/store.hpp"
#include "people/wechat_logins/store.hpp"
#include "platform/crypto/digest.hpp"
#include "platform/limits/limiter.hpp"
#include "platform/redis/client.hpp"

namespace linli::wechat_logins {
namespace {

using redis::Command;

constexpr Millis time_for_a_step = std::chrono::minutes{10};
// Each leaves a key in Redis. Many people can share an address, so it is generous.
constexpr limits::Rate starts_per_address{.limit = 1000, .window = time_for_a_step};

std::string digest_of(std::string_view secret) {
  return crypto::to_hex(crypto::sha256(secret)).substr(0, 32);
}

std::string state_key(std::string_view state) {
  return fmt::format("wechat:state:{}", state);
}

std::string ticket_key(std::string_view ticket) {
  return "wechat:ticket:" + digest_of(ticket);
}

std::unexpected<Refusal> no_wechat() {
  return refuse("no_wechat", "本站未接入微信", "This site is not set up for WeChat");
}

std::unexpected<Refusal> login_failed() {
  return refuse("wechat_login_failed", "微信登录已失效，请重新登录",
                "That WeChat login is no longer valid; start again");
}

}  // namespace

Task<Result<Departure>> Service::start(std::optional<std::int64_t> address) {
  if (wechat_ == nullptr) co_return no_wechat();
  if (address &&
      !co_await limits::take(runtime_.redis, fmt::format("limit:wechat:{}", *address), starts_per_address))
    co_return refuse("too_many_requests", "当前网络登录过于频繁，请稍后再试",
                     "Too many logins were begun from your network; try again later",
                     Refusal::Kind::flooding);
  std::string key = random_token();
  const std::string state = digest_of(key);
  co_await runtime_.redis.call(Command("SET", state_key(state), 1, "PX", time_for_a_step));
  co_return Departure{.url = wechat::sign_in::url(wechat_->account(), "/app/login/wechat", state),
                      .key = key};
}

Task<Result<Outcome>> Service::finish(Return back) {
  if (wechat_ == nullptr) co_return no_wechat();
  if (digest_of(back.key.value) != back.state.value) co_return login_failed();
  const redis::Reply was_unused = co_await runtime_.redis.call(Command("DEL", state_key(back.state.value)));
  if (was_unused.integer() == 0) co_return login_failed();

  const auto openid = co_await wechat_->openid_for(back.code.value);
  if (openid == std::unexpected(wechat::sign_in::NoOne::snapshot))
    co_return refuse("wechat_snapshot", "请先点击“使用完整服务”",
                     "Open the full page first; this is WeChat's preview of it");
  if (!openid) co_return login_failed();

  if (const auto user =
          co_await runtime_.sql.read([&](sql::Connection& db) { return store::user_with(db, *openid); })) {
    const auto token = co_await accounts_.admit(*user);
    if (!token) co_return std::unexpected(token.error());
    co_return Outcome{.token = *token};
  }
  std::string ticket = random_token();
  co_await runtime_.redis.call(Command("SET", ticket_key(ticket), *openid, "PX", time_for_a_step));
  co_return Outcome{.ticket = ticket};
}

Task<Result<std::string>> Service::bind(NewBinding binding) {
  if (wechat_ == nullptr) co_return no_wechat();
  const std::string key = ticket_key(binding.ticket.value);
  const std::string openid = (co_await runtime_.redis.call(Command("GET", key))).text;
  if (openid.empty()) co_return login_failed();

  // A wrong code leaves the ticket good.
  const auto token = co_await accounts_.log_in(binding.phone.value, binding.code.value);
  if (!token) co_return token;
  const auto user = co_await logins_.identify(*token);
  const redis::Reply was_unused = co_await runtime_.redis.call(Command("DEL", key));
  if (!user || was_unused.integer() == 0) co_return login_failed();
  co_return co_await runtime_.sql.transaction([&](sql::Connection& db) -> Result<std::string> {
    if (!accounts::store::lock(db, *user)) return accounts::no_such_user();
    store::bind(db, *user, openid, runtime_.clock.now());
    return token;
  });
}

Task<Result<wechat::PageSignature>> Service::sign_page(std::string url) {
  if (wechat_ == nullptr) co_return no_wechat();
  if (!url.starts_with(wechat_->account().site_url + "/"))
    co_return refuse_field("url", "必须是本站的页面", "must be a page of this site");
  co_return co_await wechat_->sign_page(url.substr(0, url.find('#')));
}

}  // namespace linli::wechat_logins
