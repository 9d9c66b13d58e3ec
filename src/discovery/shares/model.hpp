#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/records.hpp"

// Who shared a page, and what that brought. Sharing stores nothing; arriving by a shared link does.
namespace linli::shares {

BOOST_DEFINE_ENUM_CLASS(Kind, voucher, shop, blog)
BOOST_DEFINE_ENUM_CLASS(Medium, link, poster, counter)

struct Link {
  UserId sharer_id;
  Kind kind{};
  std::int64_t subject_id = 0;
  Medium medium{};

  bool operator==(const Link&) const = default;
};
BOOST_DESCRIBE_STRUCT(Link, (), (sharer_id, kind, subject_id, medium))

// Someone's orders are credited to the last link by which they came, for this long.
inline constexpr Millis credit_lasts = std::chrono::days{7};

// A person's code stands in their links. Without the site's key, it does not tell who they are.
std::string code_of(UserId sharer, std::string_view key);
// Nothing for a code that this site did not make.
std::optional<UserId> sharer_with(std::string_view code, std::string_view key);

}  // namespace linli::shares
