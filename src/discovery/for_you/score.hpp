#pragma once

#include <cmath>
#include <map>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/records.hpp"
#include "shops/shops/geography.hpp"

namespace linli::for_you {

struct Candidate {
  BlogId id;
  Time posted;
  std::int64_t likes = 0;
  std::int64_t comments = 0;
  std::optional<ShopTypeId> category;  // These three are absent if an imported blog has lost its shop.
  std::optional<double> x;
  std::optional<double> y;
  UserId author;
};
BOOST_DESCRIBE_STRUCT(Candidate, (), (id, posted, likes, comments, category, x, y, author))

struct Taste {
  std::optional<shops::Point> position;
  std::map<ShopTypeId, double> shares;  // Of what the person has liked; they add up to one.
};

// A weighted sum of four parts that each run from 0 to 1. docs/discovery.md has it as a table.
inline double score(const Candidate& blog, const Taste& taste, Time now) {
  const double age_hours =
      std::chrono::duration<double, std::ratio<3600>>(std::max(Millis{0}, now - blog.posted)).count();
  const double freshness = std::exp2(-age_hours / 48);
  const auto reactions = static_cast<double>(blog.likes + (2 * blog.comments));
  const double engagement = reactions / (reactions + 20);
  const double nearness = taste.position && blog.x
                              ? std::exp2(-shops::metres_between(*taste.position, {*blog.x, *blog.y}) / 3000)
                              : 0;
  const auto share = taste.shares.find(blog.category.value_or(ShopTypeId{}));
  const double liking = share == taste.shares.end() ? 0 : share->second;
  return (3 * freshness) + (2 * engagement) + (2 * nearness) + (3 * liking);
}

}  // namespace linli::for_you
