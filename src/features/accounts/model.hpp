#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/records.hpp"

namespace linli::accounts {

// What others may see of a person.
struct User {
  UserId id;
  std::string nick_name;
  std::string icon;
};
BOOST_DESCRIBE_STRUCT(User, (), (id, nick_name, icon))

struct Account {
  UserId id;  // Zero lets the database choose.
  std::optional<std::string> phone;
  std::string nick_name;
  std::string icon;
  Time created_at;
};
BOOST_DESCRIBE_STRUCT(Account, (), (id, phone, nick_name, icon, created_at))

// The eleven digits of a mainland mobile number, written with or without +86, spaces and hyphens.
std::optional<std::string> normalise_phone(std::string_view written);

bool looks_like_token(std::string_view text);

std::string random_nick_name();

}  // namespace linli::accounts
