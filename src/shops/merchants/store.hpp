#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/ids.hpp"
#include "platform/sql/connection.hpp"
#include "shops/merchants/licence.hpp"

namespace linli::merchants {

// A business with one or more shops.
struct Merchant {
  MerchantId id;
  std::string name;  // The legal name or, without a licence, that of its first shop.
  std::optional<Licence> licence;
};
BOOST_DESCRIBE_STRUCT(Merchant, (), (id, name, licence))

namespace store {

std::optional<Merchant> find(sql::Connection& db, MerchantId id);
// Whoever changes a merchant's owners or branches holds this lock.
std::optional<Merchant> lock(sql::Connection& db, MerchantId id);
std::optional<MerchantId> with_credit_code(sql::Connection& db, const std::string& code);
MerchantId insert(sql::Connection& db, const std::string& name);
// Returns false if another merchant has its code.
bool set_licence(sql::Connection& db, MerchantId id, const Licence& licence, Time now);

// By id.
std::vector<MerchantId> owned_by(sql::Connection& db, UserId user);
std::vector<UserId> owners_of(sql::Connection& db, MerchantId id);
bool is_owner(sql::Connection& db, UserId user, MerchantId id);
// One who is not banned.
bool has_active_owner(sql::Connection& db, MerchantId id);
// These two leave someone who has that post as they are. `phone` is masked.
void add_owner(sql::Connection& db, MerchantId id, UserId user,
               const std::optional<std::string>& phone = std::nullopt);
void add_cashier(sql::Connection& db, ShopId shop, UserId user,
                 const std::optional<std::string>& phone = std::nullopt);
void remove_owner(sql::Connection& db, MerchantId id, UserId user);
bool remove_cashier(sql::Connection& db, ShopId shop, UserId user);
void remove_cashiers_at(sql::Connection& db, ShopId shop);
// Returns false if there were none.
bool move_cashiers(sql::Connection& db, ShopId from, ShopId into);
void remove_posts_of(sql::Connection& db, UserId user);

}  // namespace store
}  // namespace linli::merchants
