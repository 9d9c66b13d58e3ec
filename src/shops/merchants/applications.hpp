#pragma once

#include <boost/describe/enum.hpp>

#include "core/page.hpp"
#include "core/result.hpp"
#include "platform/http/paging.hpp"
#include "platform/json/fields.hpp"
#include "platform/sql/connection.hpp"
#include "platform/sql/listing.hpp"
#include "shops/shops/model.hpp"

// Asking to open a new shop or to own a listed one, inside the caller's transaction.
namespace linli::merchants {

BOOST_DEFINE_ENUM_CLASS(Purpose, open, claim)
BOOST_DEFINE_ENUM_CLASS(Standing, pending, approved, rejected)

struct Application {
  ApplicationId id;
  UserId user_id;
  Purpose kind{};
  std::optional<ShopId> shop_id;  // The shop claimed, or the one opened on approval.
  std::string name;
  ShopTypeId type_id;
  std::string address;
  double x = 0;
  double y = 0;
  std::string contact;
  std::string note;
  Standing status = Standing::pending;
  std::optional<std::string> reason;
  Time create_time;
};
BOOST_DESCRIBE_STRUCT(Application, (),
                      (id, user_id, kind, shop_id, name, type_id, address, x, y, contact, note, status,
                       reason, create_time))

struct ApplicationFilter : http::Paging {
  std::optional<Standing> status;
};
BOOST_DESCRIBE_STRUCT(ApplicationFilter, (http::Paging), (status))

struct ApplicationRow : Application {
  std::string nick_name;
};
BOOST_DESCRIBE_STRUCT(ApplicationRow, (Application), (nick_name))

// With a shop's id it is a claim. Otherwise the five members after it describe the new shop.
struct NewApplication {
  std::optional<ShopId> shop_id;
  std::optional<shops::Name> name;
  std::optional<ShopTypeId> type_id;
  std::optional<shops::Address> address;
  std::optional<shops::Longitude> x;
  std::optional<shops::Latitude> y;
  json::Line<1, 64> contact;
  std::optional<json::Text<0, 500>> note;
};
BOOST_DESCRIBE_STRUCT(NewApplication, (), (shop_id, name, type_id, address, x, y, contact, note))

struct Decision {
  ApplicationId id;
  bool approved = false;
  std::optional<json::Text<0, 255>> reason;
};
BOOST_DESCRIBE_STRUCT(Decision, (), (id, approved, reason))

// One that repeats a pending one gives that one's id.
Result<ApplicationId> submit(sql::Connection& db, UserId user, const NewApplication& input, Time now);
// Gives the applicant's shop, if it was approved. The same decision can be made again.
Result<std::optional<ShopId>> decide(sql::Connection& db, UserId admin, const Decision& decision, Time now);
std::vector<Application> applications_of(sql::Connection& db, UserId user, Page page);

// For admins, newest first.
sql::Table<ApplicationRow> application_table(sql::Connection& db, const ApplicationFilter& filter, Page page);
void remove_applications_by(sql::Connection& db, UserId user);

}  // namespace linli::merchants
