#pragma once

#include <optional>
#include <vector>

#include "core/zone.hpp"
#include "shops/merchants/applications.hpp"
#include "shops/shops/model.hpp"

// Asking to open new shops or to own listed ones, inside the caller's transaction.
namespace linli::merchants {

// With a shop's id it is a claim. Otherwise the five members after it describe a new shop.
struct NewPremises {
  std::optional<ShopId> shop_id;
  std::optional<shops::Name> name;
  std::optional<ShopTypeId> type_id;
  std::optional<shops::Address> address;
  std::optional<shops::Longitude> x;
  std::optional<shops::Latitude> y;
};
BOOST_DESCRIBE_STRUCT(NewPremises, (), (shop_id, name, type_id, address, x, y))

struct NewApplication : NewPremises {
  json::Line<1, 64> contact;
  std::optional<json::Text<0, 500>> note;
  std::optional<MerchantId> merchant_id;  // One of the applicant's, which is to get the shops.
  std::optional<NewLicence> licence;
  std::optional<std::vector<NewPremises>> branches;
};
BOOST_DESCRIBE_STRUCT(NewApplication, (NewPremises), (contact, note, merchant_id, licence, branches))

// One that repeats a pending one gives that one's id.
Result<ApplicationId> submit(sql::Connection& db, UserId user, const NewApplication& input, Time now,
                             const Zone& zone);

// These hold when it is submitted, and are asked again when it is approved.

Result<shops::Shop> lock_claimable(sql::Connection& db, ShopId id);
// The merchant that gets its shops: the one that it names, or that has its credit code, or without a licence
// the applicant's first. Nothing for a new one.
Result<std::optional<MerchantId>> merchant_for(sql::Connection& db, const Application& application);

std::unexpected<Refusal> already_registered();

}  // namespace linli::merchants
