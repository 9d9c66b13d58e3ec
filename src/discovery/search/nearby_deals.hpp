#pragma once

#include "discovery/catalogue/catalogue.hpp"
#include "platform/http/paging.hpp"
#include "trade/vouchers/offers.hpp"

namespace linli::search {

BOOST_DEFINE_ENUM_CLASS(DealOrder, distance, discount, sales)

struct NearbyQuery : http::Paging {
  shops::Longitude x;
  shops::Latitude y;
  std::optional<shops::Coordinates> coordinates;
  std::optional<ShopTypeId> type_id;
  std::optional<shops::Radius> radius;
  std::optional<DealOrder> sort_by;
  std::optional<bool> usable_now;  // Its own times allow it, and the shop is not known to be shut.
};
BOOST_DESCRIBE_STRUCT(NearbyQuery, (http::Paging), (x, y, coordinates, type_id, radius, sort_by, usable_now))

// The deals that can be bought now, each once, under its nearest branch.
Task<std::vector<vouchers::ListedDeal>> nearby_deals(Runtime runtime, catalogue::Catalogue& catalogue,
                                                     vouchers::Offers& offers, NearbyQuery query);

}  // namespace linli::search
