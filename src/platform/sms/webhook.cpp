#include "platform/sms/webhook.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/random.hpp"
#include "core/work_pool.hpp"
#include "platform/crypto/digest.hpp"
#include "platform/fetch/fetch.hpp"

namespace linli::sms {
namespace {

class Webhook final : public Sender {
 public:
  Webhook(std::string url, std::string secret, const Clock& clock)
      : url_(std::move(url)), secret_(std::move(secret)), clock_(clock) {}

  Task<Delivery> send_code(std::string phone, std::string code) override {
    const std::string body = fmt::format(R"({{"id":"{}","time":{},"phone":"{}","code":"{}"}})",
                                         random_token(), epoch_ms(clock_.now()) / 1000, phone, code);
    const fetch::Request request{
        .method = "POST",
        .url = url_,
        .headers = {"Content-Type: application/json",
                    "Authorization: HMAC-SHA256 " + crypto::to_hex(crypto::hmac_sha256(secret_, body))},
        .body = body};
    const fetch::Reply reply = co_await calls_.run([&] { return fetch::send(request); });
    if (reply.status == 429) co_return Delivery::throttled;
    if (reply.status / 100 != 2) throw Unavailable(fmt::format("the SMS webhook answered {}", reply.status));
    co_return Delivery::sent;
  }

 private:
  const std::string url_;
  const std::string secret_;
  const Clock& clock_;
  WorkPool calls_{"text messages", 4, 32};
};

}  // namespace

std::unique_ptr<Sender> make_webhook(std::string url, std::string secret, const Clock& clock) {
  return std::make_unique<Webhook>(std::move(url), std::move(secret), clock);
}

}  // namespace linli::sms
