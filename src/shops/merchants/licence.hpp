#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/day.hpp"
#include "core/result.hpp"
#include "platform/json/fields.hpp"
#include "platform/sql/connection.hpp"

namespace linli::merchants {

// A business licence (营业执照), which each of the merchant's shops shows.
struct Licence {
  std::string legal_name;
  std::string credit_code;
  std::string licence_image;
  std::optional<Day> licence_until;  // Its last day. Many have none.

  bool operator==(const Licence&) const = default;
};
BOOST_DESCRIBE_STRUCT(Licence, (), (legal_name, credit_code, licence_image, licence_until))

struct NewLicence {
  json::Line<1, 128> legal_name;
  json::Text<1, 64> credit_code;
  json::Text<1, 255> licence_image;
  std::optional<Day> licence_until;
};
BOOST_DESCRIBE_STRUCT(NewLicence, (), (legal_name, credit_code, licence_image, licence_until))

// The unified social credit code (GB 32100) in capitals and without spaces, if its check character is right.
std::optional<std::string> normalise_credit_code(std::string_view typed);

// Refuses a wrong code, a licence that has run out, and a picture that is no upload of this site.
Result<Licence> check_licence(sql::Connection& db, const NewLicence& input, Day today);

}  // namespace linli::merchants
