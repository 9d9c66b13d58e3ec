#pragma once

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/records.hpp"
#include "core/result.hpp"
#include "platform/json/fields.hpp"

// A collection of deals that the home screen shows for a time, such as for a festival.
namespace linli::banners {

using BannerId = Id<struct BannerTag>;

struct Face {
  BannerId id;
  std::string title;
  std::optional<std::string> sub_title;
  std::optional<std::string> image;
  Time begin_time;
  Time end_time;

  bool is_due(Time now) const { return begin_time <= now && now < end_time; }
};
BOOST_DESCRIBE_STRUCT(Face, (), (id, title, sub_title, image, begin_time, end_time))

struct Banner : Face {
  std::optional<std::vector<VoucherId>> voucher_ids;  // Always there; an optional list is one column.
  std::int64_t revision = 1;
};
BOOST_DESCRIBE_STRUCT(Banner, (Face), (voucher_ids, revision))

using Title = json::Line<1, 40>;

// The empty text takes either away.
struct Extras {
  std::optional<json::Line<0, 100>> sub_title;
  std::optional<json::Line<0, 255>> image;
};
BOOST_DESCRIBE_STRUCT(Extras, (), (sub_title, image))

struct NewBanner : Extras {
  Title title;
  Time begin_time;
  Time end_time;
  std::vector<VoucherId> voucher_ids;
};
BOOST_DESCRIBE_STRUCT(NewBanner, (Extras), (title, begin_time, end_time, voucher_ids))

// Only the members that are present change.
struct BannerEdit : Extras {
  BannerId id;
  std::optional<Title> title;
  std::optional<Time> begin_time;
  std::optional<Time> end_time;
  std::optional<std::vector<VoucherId>> voucher_ids;
  std::optional<std::int64_t> revision;
};
BOOST_DESCRIBE_STRUCT(BannerEdit, (Extras), (id, title, begin_time, end_time, voucher_ids, revision))

// These refuse times that do not fit, and a list of vouchers that is empty, too long or has one twice.
Result<Banner> make_banner(const NewBanner& input);
Result<Banner> apply(Banner banner, const BannerEdit& edit);

}  // namespace linli::banners
