#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/records.hpp"
#include "platform/json/fields.hpp"

namespace linli::reviews {

struct Review {
  ReviewId id;
  ShopId shop_id;
  UserId user_id;
  std::int64_t stars = 0;
  std::string text;  // As typed, like the reply: plain text.
  std::string images;
  std::optional<std::string> reply;
  Time create_time;
  Time update_time;
  std::int64_t revision = 1;  // The writer's edits raise it, and so do the shop's replies.
};
BOOST_DESCRIBE_STRUCT(Review, (),
                      (id, shop_id, user_id, stars, text, images, reply, create_time, update_time, revision))

struct NewReview {
  ShopId shop_id;
  json::Integer<1, 5> stars;
  std::optional<json::Text<0, 2000>> text;
  std::optional<json::Text<0, 2048>> images;
  std::optional<std::int64_t> revision;  // Of the review that it is meant to replace; zero for none.
};
BOOST_DESCRIBE_STRUCT(NewReview, (), (shop_id, stars, text, images, revision))

// Which of a shop's reviews to list. A flag that is false is as one left out.
struct Filter {
  std::optional<json::Integer<1, 5>> stars;
  std::optional<bool> with_pictures;
  std::optional<bool> visited;  // By those who have used a voucher there.
  std::optional<bool> unanswered;
};
BOOST_DESCRIBE_STRUCT(Filter, (), (stars, with_pictures, visited, unanswered))

// The exact sum behind a shop's rounded score. Points are stars times ten.
struct Tally {
  std::int64_t reviews = 0;
  std::int64_t points = 0;
  std::int64_t start_score = 0;

  // From figures with no rows behind them: an import's, or an admin's.
  static Tally starting_at(std::int64_t reviews, std::int64_t score) {
    return {reviews, reviews * score, score};
  }

  std::int64_t score() const {
    return reviews == 0 ? start_score
                        : std::clamp<std::int64_t>((2 * points + reviews) / (2 * reviews), 0, 50);
  }

  // Zero stars stand for no review.
  void replace(std::int64_t old_stars, std::int64_t new_stars) {
    reviews = std::max<std::int64_t>(0, reviews + (new_stars > 0 ? 1 : 0) - (old_stars > 0 ? 1 : 0));
    points = reviews == 0 ? 0 : points + 10 * (new_stars - old_stars);
  }
};
BOOST_DESCRIBE_STRUCT(Tally, (), (reviews, points, start_score))

}  // namespace linli::reviews
