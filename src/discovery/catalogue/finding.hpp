#pragma once

#include <boost/describe/enum.hpp>

#include "core/page.hpp"
#include "discovery/catalogue/filter.hpp"
#include "discovery/catalogue/query.hpp"

namespace linli::catalogue {

BOOST_DEFINE_ENUM_CLASS(Order, relevance, distance, score, comments, price)

struct Hit {
  std::int64_t id = 0;
  ShopId shop;  // Of a deal, the nearest branch.
  std::optional<double> metres;
  std::optional<VoucherId> by_deal;  // Of a shop that was found only by that.
};

struct Hits {
  std::vector<Hit> page;
  // These hold for the whole list, whichever page was asked for.
  bool has_full_match = false;
  bool are_closest = false;  // They lack some of the words.
};

struct Found {
  Hits shops;
  Hits deals;
  std::vector<shops::ShopType> types;  // Those whose names have the query.
};

struct Wanted {
  Filter filter;
  Order order = Order::relevance;
  Page page;
  Time now;
};

// Reads through all the shops and deals. A shop is also found by its deals, and a deal by its shops.
Found find(const Contents& contents, const std::vector<shops::ShopType>& types, const Query& query,
           const Wanted& wanted);

}  // namespace linli::catalogue
