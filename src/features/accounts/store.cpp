#include "features/accounts/store.hpp"

namespace linli::accounts::store {
namespace {

std::int64_t insert_all(sql::Connection& db, const std::vector<Account>& accounts) {
  return db
      .execute("INSERT INTO account (id, phone, nick_name, icon, created_at) VALUES " +
                   sql::placeholders(accounts.size(), 5),
               accounts)
      .inserted_id;
}

}  // namespace

std::optional<User> find(sql::Connection& db, UserId id) {
  return db.query_one<User>("SELECT id, nick_name, icon FROM account WHERE id = ?", id);
}

std::optional<UserId> find_by_phone(sql::Connection& db, const std::string& phone) {
  return db.query_one<UserId>("SELECT id FROM account WHERE phone = ?", phone);
}

bool any(sql::Connection& db) {
  return db.query_one<UserId>("SELECT id FROM account LIMIT 1").has_value();
}

UserId insert(sql::Connection& db, const Account& account) {
  return {insert_all(db, {account})};
}

UserId find_or_register(sql::Connection& db, const std::string& phone, Time now) {
  if (const auto known = find_by_phone(db, phone)) return *known;
  try {
    return insert(db, {.phone = phone, .nick_name = random_nick_name(), .created_at = now});
  } catch (const sql::Rejected& rejected) {
    if (!rejected.duplicate()) throw;
    return find_by_phone(db, phone).value();
  }
}

std::vector<UserId> insert_load_testers(sql::Connection& db, std::size_t count, Time now) {
  // One statement's ids need not be consecutive, so the shared name finds them again.
  const Account tester{.nick_name = "load_" + random_nick_name(), .created_at = now};
  const std::int64_t first = insert_all(db, std::vector(count, tester));
  return db.query<UserId>("SELECT id FROM account WHERE id >= ? AND nick_name = ?", first, tester.nick_name);
}

bool is_admin(sql::Connection& db, UserId id) {
  return db.query_one<bool>("SELECT is_admin FROM account WHERE id = ?", id).value_or(false);
}

void make_admin(sql::Connection& db, UserId id) {
  db.execute("UPDATE account SET is_admin = TRUE WHERE id = ?", id);
}

}  // namespace linli::accounts::store
