#pragma once

#include <boost/describe/enum.hpp>

#include "core/page.hpp"
#include "platform/http/paging.hpp"
#include "shops/shops/geography.hpp"
#include "shops/shops/model.hpp"

namespace linli::shops {

enum class SortBy { distance, score, comments, price };
BOOST_DESCRIBE_ENUM(SortBy, distance, score, comments, price)

// Where the shopper is, if they say.
struct Whereabouts {
  std::optional<Longitude> x;
  std::optional<Latitude> y;
  std::optional<Coordinates> coordinates;

  // In GCJ-02.
  std::optional<Point> point() const {
    if (!x || !y) return std::nullopt;
    return to_gcj02({x->value, y->value}, coordinates.value_or(Coordinates::gcj02));
  }
};
BOOST_DESCRIBE_STRUCT(Whereabouts, (), (x, y, coordinates))

using Radius = json::Bounded<double, 1, 50'000>;  // In metres.
inline constexpr double usual_radius_metres = 5000;

struct TypeQuery : http::Paging, Whereabouts {
  ShopTypeId type_id;
  std::optional<Radius> radius;
  std::optional<SortBy> sort_by;
  std::optional<bool> open_now;
};
BOOST_DESCRIBE_STRUCT(TypeQuery, (http::Paging, Whereabouts), (type_id, radius, sort_by, open_now))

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
