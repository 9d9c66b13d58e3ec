#pragma once

#include <memory>
#include <vector>

#include "app/settings.hpp"
#include "core/clock.hpp"
#include "trade/payments/provider.hpp"

// The payment providers that the settings ask for.
namespace linli::app {

// Their names, also when the settings leave it open. None where people pay at the counter.
std::vector<std::string> payment_methods(const Settings& settings);
// Those with commas, or "counter".
std::string payment_method(const Settings& settings);

struct Expiry {
  std::string flag;  // Of a certificate.
  Time time;
};

struct PaymentSetup {
  std::vector<std::unique_ptr<payments::Provider>> providers;
  std::vector<Expiry> expiries;
};

// Throws SetupError, naming the setting that is missing, or the key that does not fit.
PaymentSetup set_up_payments(const Settings& settings, const Clock& clock);

}  // namespace linli::app
