#pragma once

#include "core/zone.hpp"
#include "discovery/shares/model.hpp"
#include "platform/http/paging.hpp"
#include "platform/sql/listing.hpp"

// What each link and each person brought, from the arrivals of a period. The most money comes first.
namespace linli::shares {

struct ReportQuery : http::Paging {
  std::optional<ShopId> shop_id;
  Day from;
  Day to;  // The last day inside it.
};
BOOST_DESCRIBE_STRUCT(ReportQuery, (http::Paging), (shop_id, from, to))

struct Yield {
  std::int64_t visitors = 0;
  std::int64_t orders = 0;  // The live ones.
  std::int64_t amount = 0;  // In fen.
};
BOOST_DESCRIBE_STRUCT(Yield, (), (visitors, orders, amount))

struct NamedLink : Link {
  std::string sharer_name;
};
BOOST_DESCRIBE_STRUCT(NamedLink, (Link), (sharer_name))

struct LinkRow : NamedLink, Yield {
  std::string title;  // This and the next are empty if the page is gone.
  std::string shop_name;
};
BOOST_DESCRIBE_STRUCT(LinkRow, (NamedLink, Yield), (title, shop_name))

struct PersonRow : Yield {
  UserId sharer_id;
  std::string sharer_name;
};
BOOST_DESCRIBE_STRUCT(PersonRow, (Yield), (sharer_id, sharer_name))

NamedLink named(sql::Connection& db, const Link& link);

// An owner sees the links to their own shops' pages, and of the orders only those with their own shops.
Result<sql::Table<LinkRow>> link_table(sql::Connection& db, UserId viewer, const ReportQuery& query,
                                       Page page, const Zone& zone);
Result<sql::Table<PersonRow>> person_table(sql::Connection& db, UserId viewer, const ReportQuery& query,
                                           Page page, const Zone& zone);

}  // namespace linli::shares
