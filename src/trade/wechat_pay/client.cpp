#include "trade/wechat_pay/client.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "core/errors.hpp"
#include "core/log.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "platform/crypto/aes.hpp"
#include "platform/crypto/certificate.hpp"
#include "platform/crypto/digest.hpp"
#include "trade/provider_formats/bill_file.hpp"
#include "trade/provider_formats/fields.hpp"

namespace linli::wechat_pay {
namespace {

constexpr std::chrono::seconds greatest_skew = std::chrono::minutes{5};
constexpr Millis certificates_fresh_for = std::chrono::hours{12};
// Anyone can send a notice that names an unknown key, and must not cause a call with each.
constexpr Millis pause_between_renewals = std::chrono::seconds{10};

std::string as_lines(std::initializer_list<std::string_view> lines) {
  std::string text;
  for (const std::string_view line : lines) text.append(line).append("\n");
  return text;
}

std::string_view path_and_query_of(std::string_view url) {
  return url.substr(std::min(url.find('/', url.find("://") + 3), url.size()));
}

}  // namespace

std::string Answer::operator[](std::string_view member) const {
  return provider_formats::text_in(document.root(), member);
}

Answer Client::get(std::string_view path, const fetch::Fields& query) const {
  return exchange(request_for(
      "GET", fmt::format("{}{}{}{}", account_.gateway, path, query.empty() ? "" : "?", fetch::encode(query)),
      ""));
}

Answer Client::post(std::string_view path, const boost::json::object& body) const {
  return post(path, body, "");
}

Answer Client::post(std::string_view path, const boost::json::object& body,
                    std::string_view key_serial) const {
  return exchange(
      request_for("POST", account_.gateway + std::string(path), boost::json::serialize(body), key_serial));
}

void Client::download(const std::string& url, const ScratchFile& into) const {
  fetch::Request request = request_for("GET", url, "");
  request.timeout = provider_formats::bill_download_timeout;
  request.max_reply_bytes = provider_formats::max_bill_bytes;
  request.download_to = &into;
  if (const long status = fetch::send(request).status; status != 200)
    throw Unavailable(fmt::format("WeChat Pay's file did not come; the status was {}", status));
}

fetch::Request Client::request_for(std::string method, const std::string& url, std::string body,
                                   std::string_view key_serial) const {
  const std::string time = timestamp();
  const std::string nonce = random_token();
  std::vector<std::string> headers{
      "Accept: application/json", "Content-Type: application/json", "User-Agent: linli",
      fmt::format(
          R"(Authorization: WECHATPAY2-SHA256-RSA2048 mchid="{}",nonce_str="{}",timestamp="{}",serial_no="{}",signature="{}")",
          account_.merchant_id, nonce, time, account_.certificate_serial,
          sign({method, path_and_query_of(url), time, nonce, body}))};
  // Naming the public key asks for a reply that is signed with it.
  if (key_serial.empty() && account_.public_key) key_serial = account_.public_key->serial;
  if (!key_serial.empty()) headers.push_back(fmt::format("Wechatpay-Serial: {}", key_serial));
  return {.method = std::move(method), .url = url, .headers = std::move(headers), .body = std::move(body)};
}

Answer Client::exchange(const fetch::Request& request) const {
  const fetch::Reply reply = fetch::send(request);
  Answer answer{.status = reply.status, .document = provider_formats::parse_json(reply.body)};
  if (answer.is_success()) {
    if (is_genuine({.headers = reply.headers, .body = reply.body})) return answer;
    throw Unavailable(
        "WeChat Pay's reply is not signed with a key that the site has, or this machine's clock is wrong");
  }
  const bool is_refusal =
      reply.status / 100 == 4 && reply.status != 401 && reply.status != 429 && !answer["code"].empty();
  if (is_refusal) return answer;
  throw Unavailable(fmt::format("WeChat Pay answered {} {}", reply.status, answer.cause()));
}

bool Client::is_genuine(const Message& message) const {
  const auto header = [&](std::string_view name) { return header_in(message.headers, name); };
  const auto sent = parse_integer(header("Wechatpay-Timestamp"));
  const std::int64_t now = epoch_ms(clock_.now()) / 1000;
  if (!sent || *sent < now - greatest_skew.count() || *sent > now + greatest_skew.count()) return false;
  const auto key = key_named(header("Wechatpay-Serial"));
  return key &&
         key->verify(as_lines({header("Wechatpay-Timestamp"), header("Wechatpay-Nonce"), message.body}),
                     header("Wechatpay-Signature"));
}

std::optional<std::string> Client::decrypt(json::Node sealed) const {
  using provider_formats::text_in;
  return crypto::unseal({.bytes = crypto::from_base64(text_in(sealed, "ciphertext")),
                         .nonce = text_in(sealed, "nonce"),
                         .associated_data = text_in(sealed, "associated_data")},
                        account_.api_key);
}

// While an account changes over to the public key, both kinds sign.
std::optional<crypto::RsaKey> Client::key_named(std::string_view serial) const {
  if (account_.public_key && account_.public_key->serial == serial) return account_.public_key->key;
  if (serial.empty() || serial.starts_with("PUB_KEY_ID_")) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  const auto find = [&] { return std::ranges::find(certificates_, serial, &PlatformKey::serial); };
  if (find() == certificates_.end() || clock_.now() - renewed_at_ > certificates_fresh_for)
    renew_certificates();
  return find() == certificates_.end() ? std::nullopt : std::optional(find()->key);
}

PlatformKey Client::key_to_encrypt_with() const {
  if (account_.public_key) return *account_.public_key;
  const std::scoped_lock lock(mutex_);
  if (certificates_.empty() || clock_.now() - renewed_at_ > certificates_fresh_for) renew_certificates();
  if (certificates_.empty()) throw Unavailable("WeChat Pay has given no platform certificate");
  return certificates_.front();
}

// They come sealed with the APIv3 key, which proves where they are from. After a failure the old ones stay.
void Client::renew_certificates() const {
  const Time now = clock_.now();
  if (std::chrono::abs(now - renewed_at_) < pause_between_renewals) return;
  renewed_at_ = now;
  Answer answer;
  try {
    answer.document = provider_formats::parse_json(
        fetch::send(request_for("GET", account_.gateway + "/v3/certificates", "")).body);
  } catch (const Unavailable& outage) {
    log::warn("WeChat Pay's certificates did not come: {}", outage.what());
    return;
  }

  std::vector<std::pair<Time, PlatformKey>> found;
  for (const json::Node entry :
       answer.document.root().member("data").elements().value_or(std::vector<json::Node>())) {
    const auto chain =
        crypto::Certificate::parse_all(decrypt(entry.member("encrypt_certificate")).value_or(""));
    if (chain.empty() || !chain.front().key) continue;
    found.emplace_back(chain.front().valid_until,
                       PlatformKey{provider_formats::text_in(entry, "serial_no"), *chain.front().key});
  }
  if (found.empty()) {
    log::warn(
        "WeChat Pay gave no certificate that wechat_api_key opens; check it, or set wechat_public_key. {}",
        answer.cause());
    return;
  }
  std::ranges::sort(found, std::greater(), &std::pair<Time, PlatformKey>::first);
  certificates_.clear();
  for (auto& [expiry, key] : found) certificates_.push_back(std::move(key));
}

std::string Client::sign(std::initializer_list<std::string_view> lines) const {
  return account_.private_key.sign(as_lines(lines));
}

std::string Client::timestamp() const {
  return std::to_string(epoch_ms(clock_.now()) / 1000);
}

}  // namespace linli::wechat_pay
