#pragma once

#include <optional>
#include <string>

// Argon2id. Both functions are slow on purpose, so keep them off an event loop.
namespace linli::accounts {

std::string hash_password(const std::string& password);

// Takes as long without a hash, so that the time does not tell who has an account.
bool password_matches(const std::optional<std::string>& hash, const std::string& password);

}  // namespace linli::accounts
