#include "app/payment_setup.hpp"

#include <fmt/ranges.h>

#include <fstream>
#include <sstream>

#include "app/needs.hpp"
#include "app/outside_services.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "trade/alipay/alipay.hpp"
#include "trade/payments/sandbox.hpp"
#include "trade/wechat_pay/wechat_pay.hpp"

namespace linli::app {
namespace {

using crypto::Certificate;
using crypto::RsaKey;
using FileSetting = std::string Settings::*;

// Reads the files that one provider's settings name.
class KeyFiles {
 public:
  KeyFiles(const Needs& need, std::vector<Expiry>& expiries) : need_(need), expiries_(expiries) {}

  RsaKey private_key(FileSetting setting) const {
    constexpr int least_bits = 2048;
    const auto key = RsaKey::parse_private(text_in(setting));
    if (!key) reject(setting, "holds no RSA private key in PEM or Base64");
    if (key->bits() < least_bits) reject(setting, "holds a key of fewer than 2048 bits; make a new one");
    return *key;
  }

  RsaKey providers_key(FileSetting setting, const RsaKey& ours) const {
    const auto key = RsaKey::parse_public(text_in(setting));
    if (!key) reject(setting, "holds no RSA public key in PEM or Base64");
    return unless_ours(setting, *key, ours);
  }

  RsaKey providers_certified_key(FileSetting setting, const RsaKey& ours) const {
    return unless_ours(setting, certificate(setting).key.value(), ours);
  }

  Certificate own_certificate(FileSetting setting, const RsaKey& ours) const {
    Certificate found = certificate(setting);
    if (!found.key.value().belongs_with(ours))
      reject(setting, "is not the certificate of the private key; give the two that were made together");
    return found;
  }

  std::vector<Certificate> certificates(FileSetting setting) const {
    auto all = Certificate::parse_all(text_in(setting));
    if (all.empty()) reject(setting, "holds no certificate in PEM");
    return all;
  }

  [[noreturn]] void reject(FileSetting setting, std::string_view fault) const {
    throw SetupError(fmt::format("{} is '{}', which {}", setting_of(setting).flag(), need_(setting), fault));
  }

 private:
  std::string text_in(FileSetting setting) const {
    const std::ifstream file(need_(setting));
    // The value is not repeated, since it may be the key itself.
    if (!file)
      throw SetupError(fmt::format("{} names no file that can be read; give the key file's path",
                                   setting_of(setting).flag()));
    std::ostringstream text;
    text << file.rdbuf();
    std::string whole = std::move(text).str();
    return whole.starts_with("\xef\xbb\xbf") ? whole.substr(3) : whole;
  }

  // Any after the first are its issuers'.
  Certificate certificate(FileSetting setting) const {
    Certificate first = certificates(setting).front();
    if (!first.key) reject(setting, "is not the certificate of an RSA key");
    expiries_.push_back({.flag = setting_of(setting).flag(), .time = first.valid_until});
    return first;
  }

  RsaKey unless_ours(FileSetting setting, RsaKey key, const RsaKey& ours) const {
    if (key.belongs_with(ours))
      reject(setting, "holds the site's own key; give the one that the provider shows as its own");
    return key;
  }

  const Needs& need_;
  std::vector<Expiry>& expiries_;
};

alipay::Account alipay_account(const Settings& settings, std::vector<Expiry>& expiries) {
  const Needs need{settings, "--payment alipay"};
  const KeyFiles files(need, expiries);
  alipay::Account account{.gateway = need(&Settings::alipay_gateway),
                          .app_id = need(&Settings::alipay_app_id),
                          .seller_id = need(&Settings::alipay_seller_id),
                          .app_key = files.private_key(&Settings::alipay_private_key),
                          .site_url = without_final_slash(need(&Settings::public_url))};
  if (settings.alipay_app_certificate.empty() && settings.alipay_certificate.empty() &&
      settings.alipay_root_certificate.empty()) {
    account.alipay_key = files.providers_key(&Settings::alipay_public_key, account.app_key);
  } else {
    account.certificates = {.app = files.own_certificate(&Settings::alipay_app_certificate, account.app_key),
                            .roots = files.certificates(&Settings::alipay_root_certificate)};
    account.alipay_key = files.providers_certified_key(&Settings::alipay_certificate, account.app_key);
  }
  return account;
}

wechat_pay::Account wechat_account(const Settings& settings, std::vector<Expiry>& expiries) {
  const Needs need{settings, "--payment wechat"};
  const KeyFiles files(need, expiries);
  wechat_pay::Account account{.gateway = without_final_slash(settings.wechat_gateway),
                              .service = wechat_service_account(need),
                              .merchant_id = need(&Settings::wechat_merchant_id),
                              .private_key = files.private_key(&Settings::wechat_private_key),
                              .api_key = need(&Settings::wechat_api_key)};
  const Certificate certificate = files.own_certificate(&Settings::wechat_certificate, account.private_key);
  if (parse_integer(certificate.common_name) && certificate.common_name != account.merchant_id)
    files.reject(
        &Settings::wechat_certificate,
        fmt::format("is that of the merchant {}; check --wechat-merchant-id", certificate.common_name));
  account.certificate_serial = certificate.hex_serial;
  if (!settings.wechat_public_key.empty() || !settings.wechat_public_key_id.empty()) {
    account.public_key = {.serial = need(&Settings::wechat_public_key_id),
                          .key = files.providers_key(&Settings::wechat_public_key, account.private_key)};
  }
  if (settings.wechat_mode == "partner") {
    account.partner = {.legal_name = Needs{settings, "--wechat-mode partner"}(&Settings::wechat_partner_name),
                       .freeze = std::chrono::days{settings.wechat_freeze_days}};
  }
  return account;
}

}  // namespace

std::vector<std::string> payment_methods(const Settings& settings) {
  if (settings.payment.empty() && settings.demo) return {"sandbox"};
  if (settings.payment.empty() || settings.payment == "counter") return {};
  return list_of(split(settings.payment, ","), [](std::string_view name) { return std::string(trim(name)); });
}

std::string payment_method(const Settings& settings) {
  const auto methods = payment_methods(settings);
  return methods.empty() ? "counter" : fmt::format("{}", fmt::join(methods, ","));
}

PaymentSetup set_up_payments(const Settings& settings, const Clock& clock) {
  PaymentSetup setup;
  for (const std::string& method : payment_methods(settings)) {
    if (method == "sandbox") {
      setup.providers.push_back(std::make_unique<payments::Sandbox>());
    } else if (method == "wechat") {
      setup.providers.push_back(wechat_pay::make_provider(wechat_account(settings, setup.expiries), clock));
    } else {
      setup.providers.push_back(alipay::make_provider(alipay_account(settings, setup.expiries), clock));
    }
  }
  return setup;
}

}  // namespace linli::app
