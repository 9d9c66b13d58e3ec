#pragma once

#include "platform/http/paging.hpp"
#include "platform/sql/listing.hpp"
#include "shops/merchants/applications.hpp"
#include "shops/merchants/store.hpp"
#include "shops/shops/duplicates.hpp"
#include "shops/shops/model.hpp"

// Merchants and applications as the console and a shop's page show them. Tables are newest first.
namespace linli::merchants {

struct ApplicationFilter : http::Paging {
  std::optional<Standing> status;
};
BOOST_DESCRIBE_STRUCT(ApplicationFilter, (http::Paging), (status))

struct NamedApplication : Application {
  std::string nick_name;
};
BOOST_DESCRIBE_STRUCT(NamedApplication, (Application), (nick_name))

struct Suspect : shops::Duplicate {
  std::string of;  // The name that was applied for.
};
BOOST_DESCRIBE_STRUCT(Suspect, (shops::Duplicate), (of))

// While it waits, it has what an admin should compare it with.
struct ApplicationRow : NamedApplication {
  std::optional<std::string> present_name;
  std::optional<Licence> present_licence;
  std::vector<Suspect> duplicates;
};
BOOST_DESCRIBE_STRUCT(ApplicationRow, (NamedApplication), (present_name, present_licence, duplicates))

sql::Table<ApplicationRow> application_table(sql::Connection& db, const ApplicationFilter& filter, Page page);

struct MerchantFilter : http::Paging {
  std::optional<json::Line<0, 128>> name;  // A part of it, or of the credit code.
};
BOOST_DESCRIBE_STRUCT(MerchantFilter, (http::Paging), (name))

struct MerchantRow : Merchant {
  std::optional<Licence> pending_licence;
  std::int64_t shops = 0;
  std::vector<std::string> owners;
};
BOOST_DESCRIBE_STRUCT(MerchantRow, (Merchant), (pending_licence, shops, owners))

// An owner's own; for an admin, all.
sql::Table<MerchantRow> merchant_table(sql::Connection& db, UserId viewer, const MerchantFilter& filter,
                                       Page page);

struct MerchantOfShop {
  MerchantId id;
  std::optional<Licence> licence;
  std::vector<shops::Branch> branches;  // Those that are open.
};
BOOST_DESCRIBE_STRUCT(MerchantOfShop, (), (id, licence, branches))

std::optional<MerchantOfShop> merchant_of(sql::Connection& db, ShopId shop);

}  // namespace linli::merchants
