#pragma once

#include "shops/merchants/applications.hpp"
#include "shops/merchants/changes.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/owners.hpp"

namespace linli::merchants {

// What this module tells shops/shops, which lies below it.
class ShopOwners : public shops::Owners {
 public:
  Result<> require_owner(sql::Connection& db, Actor actor, ShopId shop) const override {
    return staff::require(db, actor, shop, staff::Role::owner);
  }
  Result<shops::Reach> reach_of(sql::Connection& db, UserId user) const override {
    return staff::reach_of(db, user, Access::book_reader);
  }
  std::vector<UserId> owners_of(sql::Connection& db, ShopId shop) const override {
    return staff::owners_of(db, shop);
  }
  void ask_to_rename(sql::Connection& db, UserId owner, const shops::Shop& renamed, Time now) const override {
    ask_for_name(db, owner, renamed, now);
  }
  bool is_applied_for(sql::Connection& db, ShopTypeId type) const override {
    return applications::any_waits_with(db, type);
  }
};

}  // namespace linli::merchants
