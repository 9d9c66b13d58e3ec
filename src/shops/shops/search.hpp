#pragma once

#include <boost/describe/enum.hpp>

#include "core/page.hpp"
#include "platform/http/paging.hpp"
#include "shops/shops/geography.hpp"
#include "shops/shops/model.hpp"

namespace linli::shops {

enum class SortBy { distance, score, comments, price };
BOOST_DESCRIBE_ENUM(SortBy, distance, score, comments, price)

struct TypeQuery : http::Paging {
  ShopTypeId type_id;
  std::optional<Longitude> x;
  std::optional<Latitude> y;
  std::optional<Coordinates> coordinates;
  std::optional<json::Bounded<double, 1, 50'000>> radius;  // In metres.
  std::optional<SortBy> sort_by;
  std::optional<bool> open_now;
};
BOOST_DESCRIBE_STRUCT(TypeQuery, (http::Paging), (type_id, x, y, coordinates, radius, sort_by, open_now))

struct Search {
  ShopTypeId type;
  std::optional<Point> centre;
  double radius_metres = 0;
  SortBy sort_by = SortBy::distance;
  std::optional<WeekTime> open_at;
  Page page;
};

// What a search needs to know of a shop.
struct Candidate {
  ShopId id;
  double x = 0;
  double y = 0;
  std::optional<std::string> open_hours;
  std::optional<std::int64_t> rank;  // By the order asked for: the lower the better, and nothing comes last.
};
BOOST_DESCRIBE_STRUCT(Candidate, (), (id, x, y, open_hours, rank))

struct Hit {
  ShopId id;
  std::optional<double> metres;
};

Search make_search(const TypeQuery& query, Page page, WeekTime now);

// Equal ranks go by distance, then by id.
std::vector<Hit> choose(const std::vector<Candidate>& candidates, const Search& search);

}  // namespace linli::shops
