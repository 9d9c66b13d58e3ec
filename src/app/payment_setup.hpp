#pragma once

#include <memory>

#include "app/settings.hpp"
#include "features/payments/provider.hpp"

namespace linli::app {

// counter, sandbox or alipay, also when the settings leave it open.
std::string payment_method(const Settings& settings);

// Nothing for payment at the counter. Throws SetupError, naming the setting that is missing or wrong.
std::unique_ptr<payments::Provider> make_payment_provider(const Settings& settings, const Clock& clock);

}  // namespace linli::app
