#include "platform/wechat/client.hpp"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>

#include "core/log.hpp"
#include "core/random.hpp"
#include "platform/crypto/digest.hpp"

namespace linli::wechat {
namespace {

using std::chrono::seconds;

fetch::Request request_to(std::string url, const std::string& body) {
  if (body.empty()) return {.url = std::move(url)};
  return {
      .method = "POST", .url = std::move(url), .headers = {"Content-Type: application/json"}, .body = body};
}

bool means_stale_token(std::int64_t error) {
  return error == 40001 || error == 40014 || error == 42001;
}

Delivery delivery_in(const Answer& answer) {
  constexpr std::int64_t busy = -1;
  constexpr std::int64_t too_fast = 45011;
  constexpr std::int64_t same_person_at_once = 43108;
  constexpr std::int64_t not_agreed = 43101;
  const std::int64_t error = answer.error();
  if (error == 0) return Delivery::sent;
  if (error == not_agreed) return Delivery::unwanted;
  if (error == busy || error == too_fast || error == same_person_at_once || means_stale_token(error))
    throw Unavailable(answer.describe());
  log::warn("a message was not sent: {}; check wechat_sale_message and wechat_expiry_message",
            answer.describe());
  return Delivery::rejected;
}

}  // namespace

std::string signature_of(std::string_view ticket, std::string_view nonce, std::int64_t timestamp,
                         std::string_view url) {
  return crypto::to_hex(crypto::sha1(
      fmt::format("jsapi_ticket={}&noncestr={}&timestamp={}&url={}", ticket, nonce, timestamp, url)));
}

Task<std::expected<std::string, sign_in::NoOne>> Client::openid_for(std::string code) {
  return sign_ins_.run([this, code] { return sign_in::openid_for(account_, code); });
}

Task<PageSignature> Client::sign_page(std::string url) {
  return calls_.run([this, url] {
    const std::string ticket =
        kept(ticket_, "ticket", [this] { return call("/cgi-bin/ticket/getticket", {{"type", "jsapi"}}); });
    PageSignature page{
        .app_id = account_.app_id, .timestamp = epoch_ms(clock_.now()) / 1000, .nonce_str = random_token()};
    page.signature = signature_of(ticket, page.nonce_str, page.timestamp, url);
    return page;
  });
}

Task<Delivery> Client::send(Template form, Message message) {
  return calls_.run([this, body = encode(form, message, account_.site_url)] {
    return delivery_in(call("/cgi-bin/message/subscribe/bizsend", {}, body));
  });
}

std::string Client::kept(Pass& pass, std::string_view member, const std::function<Answer()>& ask) {
  constexpr seconds margin{120};
  constexpr seconds pause_after_failure{10};
  const std::scoped_lock lock(mutex_);
  if (clock_.now() >= pass.good_until) {
    try {
      const Answer answer = ask();
      if (answer.text(member).empty())
        throw Unavailable(
            answer.describe() +
            "; check wechat_app_id, wechat_app_secret and the account's list of allowed IP addresses");
      pass = {.value = answer.text(member),
              .good_until = clock_.now() + seconds{answer.number("expires_in")} - margin};
    } catch (const Unavailable& outage) {
      pass = {.failure = outage.what(), .good_until = clock_.now() + pause_after_failure};
    }
  }
  if (pass.value.empty()) throw Unavailable(pass.failure);
  return pass.value;
}

// The stable token is the same for every process that asks, so none makes another's worthless.
std::string Client::token() {
  return kept(token_, "access_token", [this] {
    const boost::json::object body{
        {"grant_type", "client_credential"}, {"appid", account_.app_id}, {"secret", account_.app_secret}};
    return Answer::to(request_to(account_.gateway + "/cgi-bin/stable_token", boost::json::serialize(body)));
  });
}

Answer Client::call(std::string_view path, fetch::Fields query, const std::string& body) {
  query.emplace_back("access_token", "");
  const auto ask = [&] {
    query.back().second = token();
    return Answer::to(request_to(fmt::format("{}{}?{}", account_.gateway, path, fetch::encode(query)), body));
  };
  if (Answer answer = ask(); !means_stale_token(answer.error())) return answer;
  {
    const std::scoped_lock lock(mutex_);
    if (token_.value == query.back().second) token_ = {};
  }
  return ask();
}

}  // namespace linli::wechat
