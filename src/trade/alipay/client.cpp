#include "trade/alipay/client.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/stream_parser.hpp>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "platform/crypto/digest.hpp"
#include "trade/provider_formats/fields.hpp"

namespace linli::alipay {
namespace {

std::string signed_part_of(fetch::Fields fields) {
  std::ranges::sort(fields);
  std::string text;
  for (const auto& [name, value] : fields)
    text.append(text.empty() ? "" : "&").append(name).append("=").append(value);
  return text;
}

// How Alipay names a certificate.
std::string serial_name_of(const crypto::Certificate& certificate) {
  return crypto::to_hex(crypto::md5(certificate.issuer + certificate.serial));
}

std::string serial_names_of(const std::vector<crypto::Certificate>& roots) {
  std::string names;
  for (const crypto::Certificate& root : roots) {
    if (root.is_signed_with_rsa) names.append(names.empty() ? "" : "_").append(serial_name_of(root));
  }
  return names;
}

// As it was sent, which is what a signature covers. Empty if there is no such member.
std::string_view raw_member(std::string_view body, std::string_view name) {
  const std::size_t colon = body.find(':', body.find(fmt::format("\"{}\"", name)));
  if (colon == std::string_view::npos) return {};
  const std::string_view rest = body.substr(colon + 1);
  boost::json::stream_parser parser;
  boost::json::error_code error;
  const std::size_t length = parser.write_some(rest, error);
  return error || !parser.done() ? std::string_view() : trim(rest.substr(0, length));
}

}  // namespace

std::string Answer::operator[](std::string_view member) const {
  return provider_formats::text_in(document.root(), member);
}

std::string Answer::cause() const {
  const Answer& answer = *this;
  return answer["sub_code"].empty() ? answer["code"] + " " + answer["msg"]
                                    : answer["sub_code"] + " " + answer["sub_msg"];
}

std::string Client::signed_url(std::string method, const boost::json::object& content,
                               fetch::Fields fields) const {
  fields.insert(fields.end(), {{"app_id", account_.app_id},
                               {"method", std::move(method)},
                               {"format", "JSON"},
                               {"charset", "utf-8"},
                               {"sign_type", "RSA2"},
                               {"version", "1.0"},
                               {"timestamp", provider_formats::format_in_beijing(clock_.now())},
                               {"biz_content", boost::json::serialize(content)}});
  if (account_.certificates) {
    fields.emplace_back("app_cert_sn", serial_name_of(account_.certificates->app));
    fields.emplace_back("alipay_root_cert_sn", serial_names_of(account_.certificates->roots));
  }
  fields.emplace_back("sign", account_.app_key.sign(signed_part_of(fields)));
  return account_.gateway + "?" + fetch::encode(fields);
}

Answer Client::call(std::string method, const boost::json::object& content) const {
  const std::string body = fetch::send({.method = "POST", .url = signed_url(method, content)}).body;
  std::ranges::replace(method, '.', '_');
  std::string_view text = raw_member(body, method + "_response");
  if (text.empty()) text = raw_member(body, "error_response");
  Answer answer{provider_formats::parse_json(text)};
  if (!answer.document.root().is_object()) throw Unavailable("Alipay's gateway did not answer in its format");
  if (!account_.alipay_key.verify(
          text, provider_formats::text_in(provider_formats::parse_json(body).root(), "sign"))) {
    throw Unavailable(fmt::format("Alipay's reply ({}) is not signed with {}", answer.cause(),
                                  account_.certificates ? "alipay_certificate" : "alipay_public_key"));
  }
  return answer;
}

std::optional<fetch::Fields> Client::open_notice(std::string_view body) const {
  fetch::Fields fields = fetch::decode(body);
  const std::string signature(field_in(fields, "sign"));
  std::erase_if(fields,
                [](const auto& field) { return field.first == "sign" || field.first == "sign_type"; });
  const bool is_ours = account_.alipay_key.verify(signed_part_of(fields), signature) &&
                       field_in(fields, "app_id") == account_.app_id &&
                       field_in(fields, "seller_id") == account_.seller_id;
  return is_ours ? std::optional(std::move(fields)) : std::nullopt;
}

std::string_view field_in(const fetch::Fields& fields, std::string_view name) {
  const auto found = std::ranges::find(fields, name, &fetch::Fields::value_type::first);
  return found == fields.end() ? std::string_view() : found->second;
}

}  // namespace linli::alipay
