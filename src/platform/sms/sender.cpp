#include "platform/sms/sender.hpp"

#include "core/log.hpp"

namespace linli::sms {

Task<Delivery> LogSender::send_code(std::string phone, std::string code) {
  // At this level it shows wherever the start-up warning about it does. The log masks the number.
  log::warn("login code for {}: {}", phone, code);
  co_return Delivery::sent;
}

}  // namespace linli::sms
