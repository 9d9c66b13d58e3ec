#include "features/pictures/store.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "features/pictures/model.hpp"
#include "platform/events/outbox.hpp"

namespace linli::pictures::store {

namespace {

const std::string keeping_lock = "CONCAT('linli.backup.', CRC32(DATABASE()))";

}  // namespace

void insert(sql::Connection& db, const std::string& name, UserId owner, Time now) {
  db.execute("INSERT INTO picture (name, owner_id, idle_since) VALUES (?, ?, ?)", name, owner, now);
}

std::optional<Upload> lock(sql::Connection& db, const std::string& name) {
  return db.query_one<Upload>("SELECT owner_id, idle_since FROM picture WHERE name = ? FOR UPDATE", name);
}

std::vector<std::string> lock_some_idle_before(sql::Connection& db, Time time) {
  return db.query<std::string>(
      "SELECT name FROM picture WHERE idle_since < ? LIMIT 100 FOR UPDATE SKIP LOCKED", time);
}

void remove(sql::Connection& db, const std::string& name) {
  db.execute("DELETE FROM picture WHERE name = ?", name);
  events::publish(db, picture_deleted, name);
}

void set_uses(sql::Connection& db, Holder holder, std::string_view addresses, std::optional<UserId> owner,
              Time now) {
  const std::string key = fmt::format("{}:{}", holder.kind, holder.id);
  std::vector<std::string> shown;
  for (const std::string_view address : split(addresses, ",")) {
    if (auto name = name_in(trim(address.substr(0, address.find('?'))))) shown.push_back(std::move(*name));
  }
  auto touched = db.query<std::string>("SELECT name FROM picture_use WHERE holder = ?", key);
  touched.insert(touched.end(), shown.begin(), shown.end());
  if (touched.empty()) return;

  db.execute("SELECT name FROM picture WHERE name" + sql::in(touched) + " ORDER BY name FOR UPDATE", touched);
  db.execute("DELETE FROM picture_use WHERE holder = ?", key);
  db.execute(
      "INSERT INTO picture_use (holder, name) SELECT ?, name FROM picture "
      "WHERE owner_id = COALESCE(?, owner_id) AND name" +
          sql::in(shown),
      key, owner, shown);
  db.execute(
      "UPDATE picture SET idle_since = IF(EXISTS (SELECT 1 FROM picture_use AS uses "
      "WHERE uses.name = picture.name), NULL, COALESCE(idle_since, ?)) WHERE name" +
          sql::in(touched),
      now, touched);
}

void set_hidden(sql::Connection& db, Holder holder, bool hidden) {
  db.execute("UPDATE picture_use SET is_hidden = ? WHERE holder = ?", hidden,
             fmt::format("{}:{}", holder.kind, holder.id));
}

bool remove_some_by(sql::Connection& db, UserId owner) {
  const auto names =
      db.query<std::string>("SELECT name FROM picture WHERE owner_id = ? LIMIT 100 FOR UPDATE", owner);
  db.execute("UPDATE picture SET owner_id = 0 WHERE name" + sql::in(names), names);
  for (const std::string& name : db.query<std::string>(
           "SELECT name FROM picture WHERE idle_since IS NOT NULL AND name" + sql::in(names), names))
    remove(db, name);
  return !names.empty();
}

bool keep_files(sql::Connection& db) {
  return db.query_one<std::optional<bool>>("SELECT GET_LOCK(" + keeping_lock + ", 1)")->value_or(false);
}

bool are_files_kept(sql::Connection& db) {
  return !*db.query_one<bool>("SELECT IS_FREE_LOCK(" + keeping_lock + ")");
}

void put_off_deleting(sql::Connection& db, std::span<const std::string> names) {
  for (const std::string& name : names)
    events::publish_later(db, picture_deleted, name, std::chrono::minutes{5});
}

}  // namespace linli::pictures::store
