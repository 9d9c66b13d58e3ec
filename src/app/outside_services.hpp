#pragma once

#include <memory>

#include "app/settings.hpp"
#include "core/clock.hpp"
#include "platform/sms/sender.hpp"
#include "platform/storage/storage.hpp"

// The adapters that the settings ask for. Each throws SetupError, naming the setting that is missing or
// wrong.
namespace linli::app {

std::string sms_method(const Settings& settings);
// Null for a site that sends none.
std::unique_ptr<sms::Sender> make_sms_sender(const Settings& settings, const Clock& clock);
std::unique_ptr<storage::Storage> make_picture_store(const Settings& settings);

}  // namespace linli::app
