#pragma once

#include "platform/runtime/runtime.hpp"

namespace linli::personal_data {

// Deletes the keys that are named after the person.
Task<> drop_keys_of(Runtime runtime, UserId user);

// A drum is filled again from MySQL for its draw.
Task<> drop_drums(redis::Client& redis, const std::vector<LotteryId>& lotteries);

}  // namespace linli::personal_data
