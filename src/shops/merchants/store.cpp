#include "shops/merchants/store.hpp"

#include <algorithm>

#include "common/pictures/store.hpp"
#include "people/accounts/store.hpp"
#include "platform/sql/columns.hpp"
#include "platform/sql/errors.hpp"

namespace linli::merchants::store {
namespace {

const std::string select_merchant = "SELECT " + sql::columns_of<Merchant>() + " FROM merchant WHERE id = ?";

}  // namespace

std::optional<Merchant> find(sql::Connection& db, MerchantId id) {
  return db.query_one<Merchant>(select_merchant, id);
}

std::optional<Merchant> lock(sql::Connection& db, MerchantId id) {
  return db.query_one<Merchant>(select_merchant + " FOR UPDATE", id);
}

std::optional<MerchantId> with_credit_code(sql::Connection& db, const std::string& code) {
  return db.query_one<MerchantId>("SELECT id FROM merchant WHERE credit_code = ?", code);
}

MerchantId insert(sql::Connection& db, const std::string& name) {
  return {db.execute("INSERT INTO merchant (name) VALUES (?)", name).inserted_id};
}

bool set_licence(sql::Connection& db, MerchantId id, const Licence& licence, Time now) {
  try {
    db.execute("UPDATE merchant SET name = ?, credit_code = ?, licence = ? WHERE id = ?", licence.legal_name,
               licence.credit_code, std::optional(licence), id);
  } catch (const sql::Rejected& rejected) {
    if (!rejected.duplicate()) throw;
    return false;
  }
  pictures::store::set_uses(db, {"merchant", id.value}, licence.licence_image, std::nullopt, now);
  return true;
}

std::vector<MerchantId> owned_by(sql::Connection& db, UserId user) {
  return db.query<MerchantId>("SELECT merchant_id FROM merchant_owner WHERE user_id = ? ORDER BY merchant_id",
                              user);
}

std::vector<UserId> owners_of(sql::Connection& db, MerchantId id) {
  return db.query<UserId>("SELECT user_id FROM merchant_owner WHERE merchant_id = ? ORDER BY user_id", id);
}

bool is_owner(sql::Connection& db, UserId user, MerchantId id) {
  return std::ranges::count(owners_of(db, id), user) > 0;
}

bool has_active_owner(sql::Connection& db, MerchantId id) {
  return db
      .query_one<bool>("SELECT 1 FROM merchant_owner JOIN " + accounts::store::view +
                           " AS account ON id = user_id WHERE merchant_id = ? AND state = 'active' LIMIT 1",
                       id)
      .has_value();
}

void add_owner(sql::Connection& db, MerchantId id, UserId user, const std::optional<std::string>& phone) {
  db.execute("INSERT IGNORE INTO merchant_owner (merchant_id, user_id, phone) VALUES (?, ?, ?)", id, user,
             phone);
}

void add_cashier(sql::Connection& db, ShopId shop, UserId user, const std::optional<std::string>& phone) {
  db.execute("INSERT IGNORE INTO shop_staff (shop_id, user_id, phone) VALUES (?, ?, ?)", shop, user, phone);
}

void remove_owner(sql::Connection& db, MerchantId id, UserId user) {
  db.execute("DELETE FROM merchant_owner WHERE merchant_id = ? AND user_id = ?", id, user);
}

bool remove_cashier(sql::Connection& db, ShopId shop, UserId user) {
  return db.execute("DELETE FROM shop_staff WHERE shop_id = ? AND user_id = ?", shop, user).matched_rows > 0;
}

void remove_cashiers_at(sql::Connection& db, ShopId shop) {
  db.execute("DELETE FROM shop_staff WHERE shop_id = ?", shop);
}

bool move_cashiers(sql::Connection& db, ShopId from, ShopId into) {
  const bool had_any =
      db.execute("UPDATE IGNORE shop_staff SET shop_id = ? WHERE shop_id = ?", into, from).matched_rows > 0;
  remove_cashiers_at(db, from);  // Those who worked at both.
  return had_any;
}

void remove_posts_of(sql::Connection& db, UserId user) {
  db.execute("DELETE FROM shop_staff WHERE user_id = ?", user);
  db.execute("DELETE FROM merchant_owner WHERE user_id = ?", user);
}

}  // namespace linli::merchants::store
