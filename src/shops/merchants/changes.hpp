#pragma once

#include "core/zone.hpp"
#include "shops/merchants/applications.hpp"
#include "shops/shops/model.hpp"

// An owner's change of a name or a licence waits for an admin. A newer one replaces it under a new id, so
// that nobody approves what they have not seen. All of it joins the caller's transaction.
namespace linli::merchants {

struct LicenceChange {
  MerchantId id;
  NewLicence licence;
};
BOOST_DESCRIBE_STRUCT(LicenceChange, (), (id, licence))

struct LicenceOutcome {
  bool pending = false;
};
BOOST_DESCRIBE_STRUCT(LicenceOutcome, (), (pending))

// Of a locked shop.
void ask_for_name(sql::Connection& db, UserId owner, const shops::Shop& renamed, Time now);
// An admin's acts at once.
Result<LicenceOutcome> change_licence(sql::Connection& db, UserId actor, const LicenceChange& change,
                                      Time now, const Zone& zone);

}  // namespace linli::merchants
