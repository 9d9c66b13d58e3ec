#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/page.hpp"
#include "platform/sql/connection.hpp"
#include "shops/merchants/licence.hpp"

// What people ask an admin for, and its SQL. applying.hpp and changes.hpp ask, and deciding.hpp answers.
namespace linli::merchants {

// For `open` and `claim`, it is what is asked for the first shop.
BOOST_DEFINE_ENUM_CLASS(Purpose, open, claim, rename, licence)
BOOST_DEFINE_ENUM_CLASS(Standing, pending, approved, rejected)

// A shop that an application names.
struct Premises {
  std::optional<ShopId> shop_id;  // The shop claimed, or the one opened on approval.
  std::string name;
  ShopTypeId type_id;
  std::string address;
  double x = 0;
  double y = 0;

  bool operator==(const Premises&) const = default;
};
BOOST_DESCRIBE_STRUCT(Premises, (), (shop_id, name, type_id, address, x, y))

// One for a licence has no shop, and its name is the legal one.
struct Application : Premises {
  ApplicationId id;
  UserId user_id;
  Purpose kind{};
  std::string contact;
  std::string note;
  Standing status = Standing::pending;
  std::optional<std::string> reason;
  Time create_time;
  std::optional<MerchantId> merchant_id;
  std::optional<Licence> licence;
  std::optional<std::vector<Premises>> branches;  // Those after the first.

  std::vector<Premises> all_premises() const;
  void set_premises(const std::vector<Premises>& all);
};
BOOST_DESCRIBE_STRUCT(Application, (Premises),
                      (id, user_id, kind, contact, note, status, reason, create_time, merchant_id, licence,
                       branches))

namespace applications {

extern const std::string columns;

ApplicationId insert(sql::Connection& db, const Application& application);
std::optional<Application> lock(sql::Connection& db, ApplicationId id);
void update(sql::Connection& db, const Application& application);
void remove(sql::Connection& db, ApplicationId id, Time now);
void remove_all_by(sql::Connection& db, UserId user, Time now);

// Newest first.
std::vector<Application> by(sql::Connection& db, UserId user, Page page);
std::vector<Application> waiting_for_shops(sql::Connection& db, UserId user);
std::optional<Application> waiting_rename(sql::Connection& db, ShopId shop);
std::optional<Application> waiting_licence(sql::Connection& db, MerchantId merchant);
bool any_waits_with(sql::Connection& db, ShopTypeId type);

}  // namespace applications
}  // namespace linli::merchants
