#pragma once

#include "admin/moderation/model.hpp"
#include "common/receipts/receipt.hpp"
#include "people/accounts/logins.hpp"
#include "shops/shops/life.hpp"
#include "shops/shops/service.hpp"
#include "social/blogs/service.hpp"
#include "social/likes/service.hpp"

namespace linli::moderation {

// Each of these is safe to repeat.
class Service {
 public:
  Service(Runtime runtime, accounts::Logins& logins, blogs::Service& blogs, likes::Service& likes,
          shops::Service& shops, shops::Life& shop_life)
      : runtime_(runtime),
        logins_(logins),
        blogs_(blogs),
        likes_(likes),
        shops_(shops),
        shop_life_(shop_life) {}

  Task<Result<>> report(UserId reporter, Report report, receipts::Receipt<> receipt);
  // Hides it or shows it, whether or not it was reported, and closes its case.
  Task<Result<>> rule(UserId admin, Ruling ruling);
  Task<Result<>> set_banned(UserId admin, UserId user, bool banned);
  // Drops what Redis keeps under the person's id.
  Task<> forget(UserId reporter);

 private:
  Runtime runtime_;
  accounts::Logins& logins_;
  blogs::Service& blogs_;
  likes::Service& likes_;
  shops::Service& shops_;
  shops::Life& shop_life_;
};

}  // namespace linli::moderation
