#include "app/payment_setup.hpp"

#include <fmt/core.h>

#include <fstream>
#include <sstream>

#include "core/errors.hpp"
#include "features/payments/alipay.hpp"

namespace linli::app {
namespace {

std::string needed_for_alipay(const std::string& value, std::string_view flag) {
  if (value.empty()) throw SetupError(fmt::format("--payment alipay needs --{}", flag));
  return value;
}

crypto::RsaKey key_in_file(const std::string& path, std::string_view flag, bool is_private) {
  const std::ifstream file(needed_for_alipay(path, flag));
  if (!file)
    throw SetupError(fmt::format("--{} names no file that can be read; give the key file's path", flag));
  std::ostringstream text;
  text << file.rdbuf();
  const auto key =
      is_private ? crypto::RsaKey::parse_private(text.view()) : crypto::RsaKey::parse_public(text.view());
  if (key) return *key;
  throw SetupError(fmt::format("--{} is '{}', which holds no RSA {} key in PEM or Base64", flag, path,
                               is_private ? "private" : "public"));
}

}  // namespace

std::string payment_method(const Settings& settings) {
  if (!settings.payment.empty()) return settings.payment;
  return settings.demo ? "sandbox" : "counter";
}

std::unique_ptr<payments::Provider> make_payment_provider(const Settings& settings, const Clock& clock) {
  const std::string method = payment_method(settings);
  if (method == "counter") return nullptr;
  if (method == "sandbox") return std::make_unique<payments::Sandbox>();
  std::string site_url = needed_for_alipay(settings.public_url, "public-url");
  if (site_url.ends_with('/')) site_url.pop_back();
  return payments::make_alipay(
      {needed_for_alipay(settings.alipay_gateway, "alipay-gateway"),
       needed_for_alipay(settings.alipay_app_id, "alipay-app-id"),
       needed_for_alipay(settings.alipay_seller_id, "alipay-seller-id"),
       key_in_file(settings.alipay_private_key, "alipay-private-key", true),
       key_in_file(settings.alipay_public_key, "alipay-public-key", false), site_url},
      clock);
}

}  // namespace linli::app
