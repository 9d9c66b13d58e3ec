#pragma once

#include "platform/redis/client.hpp"

namespace linli::redis {

// Goes through a key with SSCAN, HSCAN or ZSCAN, a little at a time, so that Redis serves others meanwhile.
// Gives the members or fields that match the pattern, without their values.
Task<std::vector<std::string>> scan(Client& redis, std::string command, std::string key, std::string pattern);

// The same for the keys of a single server. A key may come twice.
Task<std::vector<std::string>> scan_keys(Client& redis, std::string pattern);

}  // namespace linli::redis
