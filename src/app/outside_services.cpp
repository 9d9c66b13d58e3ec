#include "app/outside_services.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "core/errors.hpp"
#include "platform/sms/aliyun.hpp"
#include "platform/sms/webhook.hpp"
#include "platform/storage/bucket.hpp"
#include "trade/payments/alipay.hpp"

namespace linli::app {
namespace {

// Gives the settings that one choice, such as "--payment alipay", cannot do without.
struct Needs {
  const Settings& settings;
  std::string_view choice;

  std::string operator()(std::string Settings::* member) const {
    if ((settings.*member).empty())
      throw SetupError(fmt::format("{} needs {}", choice, setting_of(member).flag()));
    return settings.*member;
  }

  crypto::RsaKey key_in_file(std::string Settings::* member, bool is_private) const {
    const std::ifstream file((*this)(member));
    const std::string flag = setting_of(member).flag();
    if (!file)
      throw SetupError(fmt::format("{} names no file that can be read; give the key file's path", flag));
    std::ostringstream text;
    text << file.rdbuf();
    const auto key =
        is_private ? crypto::RsaKey::parse_private(text.view()) : crypto::RsaKey::parse_public(text.view());
    if (key) return *key;
    throw SetupError(fmt::format("{} is '{}', which holds no RSA {} key in PEM or Base64", flag,
                                 settings.*member, is_private ? "private" : "public"));
  }
};

}  // namespace

std::string payment_method(const Settings& settings) {
  if (!settings.payment.empty()) return settings.payment;
  return settings.demo ? "sandbox" : "counter";
}

std::unique_ptr<payments::Provider> make_payment_provider(const Settings& settings, const Clock& clock) {
  const std::string method = payment_method(settings);
  if (method == "counter") return nullptr;
  if (method == "sandbox") return std::make_unique<payments::Sandbox>();

  const Needs need{settings, "--payment alipay"};
  const std::string site_url = without_final_slash(need(&Settings::public_url));
  return payments::make_alipay({.gateway = need(&Settings::alipay_gateway),
                                .app_id = need(&Settings::alipay_app_id),
                                .seller_id = need(&Settings::alipay_seller_id),
                                .app_key = need.key_in_file(&Settings::alipay_private_key, true),
                                .alipay_key = need.key_in_file(&Settings::alipay_public_key, false),
                                .site_url = site_url},
                               clock);
}

std::string sms_method(const Settings& settings) {
  if (!settings.sms.empty()) return settings.sms;
  return settings.demo ? "log" : "none";
}

std::unique_ptr<sms::Sender> make_sms_sender(const Settings& settings, const Clock& clock) {
  if (sms_method(settings) == "none") return nullptr;
  if (sms_method(settings) == "log") return std::make_unique<sms::LogSender>();
  const std::string choice = "--sms " + settings.sms;
  const Needs need{settings, choice};
  if (settings.sms == "webhook")
    return sms::make_webhook(need(&Settings::sms_webhook_url), need(&Settings::sms_webhook_secret), clock);
  return sms::make_aliyun({.endpoint = without_final_slash(settings.sms_aliyun_endpoint),
                           .key_id = need(&Settings::sms_aliyun_key_id),
                           .key_secret = need(&Settings::sms_aliyun_key_secret),
                           .sign_name = need(&Settings::sms_aliyun_sign_name),
                           .template_code = need(&Settings::sms_aliyun_template)},
                          clock);
}

std::unique_ptr<storage::Storage> make_picture_store(const Settings& settings) {
  if (settings.s3_endpoint.empty() && settings.s3_bucket.empty() && settings.s3_public_url.empty()) {
    return std::make_unique<storage::Folder>(settings.pictures.empty() ? settings.data + "/pictures"
                                                                       : settings.pictures);
  }
  using enum storage::BucketAccount::Addressing;
  const Needs need{settings, "keeping pictures in S3"};
  const auto addressing = settings.s3_addressing == "path"     ? path
                          : settings.s3_addressing == "domain" ? domain
                                                               : virtual_host;
  return storage::make_bucket({.endpoint = without_final_slash(need(&Settings::s3_endpoint)),
                               .bucket = need(&Settings::s3_bucket),
                               .addressing = addressing,
                               .region = settings.s3_region,
                               .key_id = need(&Settings::s3_key_id),
                               .key_secret = need(&Settings::s3_key_secret),
                               .cache_seconds = settings.picture_cache_seconds});
}

}  // namespace linli::app
