#pragma once

#include "app/settings.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::app {

// Deletes the rows that have been kept for as long as the settings say, in small transactions. Any number of
// processes may do it at once.
Task<> remove_expired_rows(Runtime runtime, const Settings& settings);

}  // namespace linli::app
