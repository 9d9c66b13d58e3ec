#pragma once

#include <boost/describe.hpp>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/records.hpp"
#include "platform/json/fields.hpp"

namespace linli::subscriptions {

BOOST_DEFINE_ENUM_CLASS(NewsKind, announcement, voucher, lottery)

struct News {
  NewsId id;
  ShopId shop_id;
  NewsKind kind{};
  std::optional<std::int64_t> subject_id;  // The voucher or the lottery.
  std::string text;
  Time create_time;
};
BOOST_DESCRIBE_STRUCT(News, (), (id, shop_id, kind, subject_id, text, create_time))

struct NewsView : News {
  std::string shop_name;
  std::string shop_images;
};
BOOST_DESCRIBE_STRUCT(NewsView, (News), (shop_name, shop_images))

struct Announcement {
  ShopId id;
  json::Text<1, 500> text;
};
BOOST_DESCRIBE_STRUCT(Announcement, (), (id, text))

struct Standing {
  bool subscribed = false;
  std::int64_t subscribers = 0;
};
BOOST_DESCRIBE_STRUCT(Standing, (), (subscribed, subscribers))

inline constexpr std::int64_t max_subscriptions = 500;
inline constexpr std::int64_t max_announcements_a_day = 10;
inline constexpr std::int64_t inbox_length = 200;

}  // namespace linli::subscriptions
