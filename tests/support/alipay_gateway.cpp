#include "support/alipay_gateway.hpp"

#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/rsa.h>

#include "core/money.hpp"
#include "platform/fetch/fetch.hpp"
#include "rig/http_client.hpp"

namespace linli::test {
namespace {

using Form = AlipayGateway::Form;
using Digest = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

constexpr const char* alipay_app_id = "2021000000000001";
constexpr const char* alipay_seller_id = "2088000000000001";
constexpr int signature_bytes = 256;

struct KeyPairs {
  std::shared_ptr<EVP_PKEY> site{EVP_RSA_gen(2048), EVP_PKEY_free};
  std::shared_ptr<EVP_PKEY> alipay{EVP_RSA_gen(2048), EVP_PKEY_free};
};

const KeyPairs& key_pairs() {
  static const KeyPairs pairs;
  return pairs;
}

unsigned char* bytes_of(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

std::string rsa2_signature(std::string text, EVP_PKEY* key) {
  const Digest digest(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  std::string signature(signature_bytes, '\0');
  std::size_t length = signature.size();
  EVP_DigestSignInit(digest.get(), nullptr, EVP_sha256(), nullptr, key);
  EVP_DigestSign(digest.get(), bytes_of(signature), &length, bytes_of(text), text.size());
  std::string encoded(2 * signature_bytes, '\0');
  encoded.resize(EVP_EncodeBlock(bytes_of(encoded), bytes_of(signature), signature_bytes));
  return encoded;
}

std::string text_to_sign(const Form& form) {
  std::string text;
  for (const auto& [name, value] : form) text += fmt::format("&{}={}", name, value);
  return text.substr(1);
}

// This kind of signature is the same every time, so making it again checks it.
Form checked_request(const std::string& address) {
  const fetch::Fields fields = fetch::decode(address.substr(address.find('?') + 1));
  Form form(fields.begin(), fields.end());
  const std::string signature = form.extract("sign").mapped();
  if (signature != rsa2_signature(text_to_sign(form), key_pairs().site.get()) ||
      form.at("app_id") != alipay_app_id || form.at("sign_type") != "RSA2") {
    throw std::runtime_error("the request is not well signed");
  }
  return form;
}

std::string content_member(const Form& request, const char* name) {
  return std::string(parse_json(request.at("biz_content")).at(name).as_string());
}

}  // namespace

app::Settings AlipayGateway::settings() const {
  app::Settings settings = fresh_settings();
  settings.payment = "alipay";
  settings.public_url = "https://linli.example/";
  settings.alipay_gateway = server_.url() + "/gateway.do";
  settings.alipay_app_id = alipay_app_id;
  settings.alipay_seller_id = alipay_seller_id;
  settings.alipay_private_key = keys_.path() / "site.pem";
  settings.alipay_public_key = keys_.path() / "alipay.pem";

  const auto file = [](const std::string& path) {
    return std::unique_ptr<BIO, decltype(&BIO_free)>(BIO_new_file(path.c_str(), "w"), BIO_free);
  };
  PEM_write_bio_PrivateKey(file(settings.alipay_private_key).get(), key_pairs().site.get(), nullptr, nullptr,
                           0, nullptr, nullptr);
  PEM_write_bio_PUBKEY(file(settings.alipay_public_key).get(), key_pairs().alipay.get());
  return settings;
}

void AlipayGateway::open(const std::string& address) {
  begin(address, "WAIT_BUYER_PAY");
}

void AlipayGateway::pay(const std::string& address) {
  begin(address, "TRADE_SUCCESS");
}

void AlipayGateway::begin(const std::string& address, const std::string& status) {
  const Form request = checked_request(address);
  const std::scoped_lock lock(mutex_);
  trades_[content_member(request, "out_trade_no")] = {content_member(request, "total_amount"), status};
}

std::string AlipayGateway::notice(const std::string& order, const Form& changes) {
  Form form = changes;
  form.insert({{"app_id", alipay_app_id},
               {"seller_id", alipay_seller_id},
               {"out_trade_no", order},
               {"total_amount", trade(order).amount},
               {"trade_status", trade(order).status},
               {"subject", "十元券 + 100% &"},
               {"passback_params", ""}});
  form["sign"] = rsa2_signature(text_to_sign(form), key_pairs().alipay.get());
  form["sign_type"] = "RSA2";
  std::string body = fetch::encode({form.rbegin(), form.rend()});
  // Alipay's forms have a plus for a space.
  for (std::size_t at = 0; (at = body.find("%20")) != std::string::npos;) body.replace(at, 3, "+");
  return body;
}

AlipayGateway::Trade AlipayGateway::trade(const std::string& order) {
  const std::scoped_lock lock(mutex_);
  return trades_.at(order);
}

int AlipayGateway::calls_of(const std::string& method) {
  const std::scoped_lock lock(mutex_);
  return calls_[method];
}

http::Response AlipayGateway::answer(const http::Request& request) {
  const Form form = checked_request(request.target);
  // The spaces and the escape do not survive parsing, so only the raw text has this signature.
  const std::string reply = fmt::format(R"({{ "msg": "a\/b", "out_trade_no": "{}", {} }})",
                                        content_member(form, "out_trade_no"), outcome_of(form));
  const auto& key = fault_ == Fault::signs_with_our_key ? key_pairs().site : key_pairs().alipay;
  std::string name = form.at("method");
  std::ranges::replace(name, '.', '_');
  return {.body = fmt::format(R"({{"{}_response":{},"sign":"{}"}})", name, reply,
                              rsa2_signature(reply, key.get()))};
}

std::string AlipayGateway::outcome_of(const Form& request) {
  constexpr const char* unknown = R"("code":"20000","sub_code":"ACQ.SYSTEM_ERROR")";
  const std::string& method = request.at("method");
  const std::scoped_lock lock(mutex_);
  ++calls_[method];
  if (fault_ == Fault::busy) return unknown;
  const auto found = trades_.find(content_member(request, "out_trade_no"));
  if (found == trades_.end()) return R"("code":"40004","sub_code":"ACQ.TRADE_NOT_EXIST")";

  Trade& trade = found->second;
  std::string more;
  if (method == "alipay.trade.close" && trade.status == "WAIT_BUYER_PAY") trade.status = "TRADE_CLOSED";
  if (method == "alipay.trade.fastpay.refund.query" &&
      trade.refund_name == content_member(request, "out_request_no")) {
    more = R"(,"refund_status":"REFUND_SUCCESS")";
  }
  if (method == "alipay.trade.refund") {
    const bool is_new = trade.refund_name != content_member(request, "out_request_no");
    const std::string amount = content_member(request, "refund_amount");
    if (parse_yuan(amount).value() > parse_yuan(trade.amount).value())
      throw std::runtime_error("more than was paid");
    trade = {trade.amount, amount == trade.amount ? "TRADE_CLOSED" : trade.status,
             trade.refunds + (is_new ? 1 : 0), content_member(request, "out_request_no"), amount};
    if (Fault once = Fault::loses_one_refund; fault_.compare_exchange_strong(once, Fault::none))
      return unknown;
    more = fmt::format(R"(,"fund_change":"{}")", is_new ? "Y" : "N");
  }
  return fmt::format(R"("code":"10000","trade_status":"{}","total_amount":"{}"{})", trade.status,
                     trade.amount, more);
}

}  // namespace linli::test
