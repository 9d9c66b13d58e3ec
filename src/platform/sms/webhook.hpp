#pragma once

#include <memory>

#include "core/clock.hpp"
#include "platform/sms/sender.hpp"

namespace linli::sms {

// Posts each code, signed, to the operator's own bridge to a provider. docs/services.md has the format.
std::unique_ptr<Sender> make_webhook(std::string url, std::string secret, const Clock& clock);

}  // namespace linli::sms
