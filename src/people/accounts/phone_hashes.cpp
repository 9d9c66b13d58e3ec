#include "people/accounts/phone_hashes.hpp"

#include "core/random.hpp"
#include "people/accounts/model.hpp"
#include "platform/crypto/digest.hpp"
#include "platform/sql/facts.hpp"

namespace linli::accounts::phone_hashes {

std::optional<std::string> make(sql::Connection& db, UserId user) {
  sql::facts::add(db, "phone_hash_key", random_token());
  const auto hashes = of_each(db, {user});
  return hashes.empty() ? std::nullopt : std::optional(hashes.begin()->first);
}

std::map<std::string, UserId> of_each(sql::Connection& db, const std::vector<UserId>& users) {
  std::map<std::string, UserId> hashes;
  const auto key = sql::facts::value_of(db, "phone_hash_key");
  if (!key) return hashes;
  for (const Credentials& account : db.query<Credentials>(
           "SELECT id, phone, NULL, FALSE FROM account WHERE phone IS NOT NULL AND id" + sql::in(users),
           users)) {
    hashes.emplace(crypto::to_hex(crypto::hmac_sha256(*key, *account.phone)), account.id);
  }
  return hashes;
}

void keep_ban(sql::Connection& db, const std::string& hash, Time until) {
  db.execute("REPLACE INTO former_ban (phone_hash, kept_until) VALUES (?, ?)", hash, until);
}

bool take_ban(sql::Connection& db, UserId user, Time now) {
  const auto hashes = of_each(db, {user});
  return !hashes.empty() && db.execute("DELETE FROM former_ban WHERE phone_hash = ? AND kept_until > ?",
                                       hashes.begin()->first, now)
                                    .matched_rows > 0;
}

bool remove_some_expired(sql::Connection& db, Time now) {
  return db.execute("DELETE FROM former_ban WHERE kept_until <= ? LIMIT 1000", now).matched_rows > 0;
}

}  // namespace linli::accounts::phone_hashes
