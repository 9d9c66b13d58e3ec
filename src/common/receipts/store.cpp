#include "common/receipts/store.hpp"

#include "core/text.hpp"
#include "platform/sql/errors.hpp"

namespace linli::receipts::store {
namespace {

struct Stored {
  std::string subject;
  std::string reply;
};
BOOST_DESCRIBE_STRUCT(Stored, (), (subject, reply))

std::string_view stored_subject(const Request& request) {
  return first_characters(request.subject, 255);
}

std::unexpected<Refusal> id_is_taken() {
  return refuse_field("requestId", "已用于另一个请求", "has been used for another request");
}

void remove_oldest_beyond_limit(sql::Connection& db, UserId user) {
  const auto beyond = db.query<std::int64_t>(
      "SELECT id FROM receipt FORCE INDEX (by_user) WHERE user_id = ? ORDER BY id DESC LIMIT 100 OFFSET ?",
      user, kept_per_person);
  if (!beyond.empty()) db.execute("DELETE FROM receipt WHERE id" + sql::in(beyond), beyond);
}

}  // namespace

std::optional<Result<std::string>> reply_to(sql::Connection& db, const Request& request) {
  auto stored = db.query_one<Stored>(
      "SELECT subject, reply FROM receipt WHERE user_id = ? AND request_id = ?", request.user, request.id);
  if (!stored) return std::nullopt;
  if (stored->subject != stored_subject(request)) return id_is_taken();
  return std::move(stored->reply);
}

Result<> insert(sql::Connection& db, const Request& request, std::string_view reply) {
  try {
    db.execute("INSERT INTO receipt (user_id, request_id, subject, reply, created_at) VALUES (?, ?, ?, ?, ?)",
               request.user, request.id, stored_subject(request), reply, request.time);
  } catch (const sql::Rejected& rejected) {
    if (!rejected.duplicate()) throw;
    return id_is_taken();
  }
  remove_oldest_beyond_limit(db, request.user);
  return {};
}

bool remove_some_before(sql::Connection& db, Time time) {
  return db.execute("DELETE FROM receipt WHERE created_at < ? LIMIT 1000", time).matched_rows > 0;
}

bool remove_some_of(sql::Connection& db, UserId user) {
  return db.execute("DELETE FROM receipt WHERE user_id = ? LIMIT 1000", user).matched_rows > 0;
}

}  // namespace linli::receipts::store
