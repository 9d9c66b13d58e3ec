#include "admin/moderation/store.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <map>

#include "people/accounts/store.hpp"
#include "platform/crypto/digest.hpp"
#include "platform/json/write.hpp"
#include "social/blogs/store.hpp"
#include "social/comments/store.hpp"
#include "social/reviews/store.hpp"

namespace linli::moderation::store {
namespace {

constexpr std::string_view case_author = "COALESCE(blog.user_id, note.user_id, review.user_id)";
constexpr std::string_view cases_of_status = "moderation_case FORCE INDEX (by_status) WHERE status = ?";

const std::string content_columns = fmt::format(
    "kind, subject_id, status, changed_at, {}, nick_name, state <=> 'banned', "
    "COALESCE(blog.id, note.blog_id, review.shop_id), title, "
    "COALESCE((SELECT content FROM {} AS body WHERE body.blog_id = blog.id), note.content, review.text), "
    "COALESCE(blog.images, review.images)",
    case_author, blogs::store::text_view);

// Finds the cases first, and only then joins the content to them. `cases` is what follows FROM.
std::string select_joined(std::string_view columns, std::string_view cases, bool with_content) {
  return fmt::format(
      "SELECT {} FROM (SELECT kind, subject_id, status, changed_at FROM {}) AS page "
      "LEFT JOIN {} AS blog ON kind = 'blog' AND blog.id = subject_id "
      "LEFT JOIN {} AS note ON kind = 'comment' AND note.id = subject_id "
      "LEFT JOIN {} AS review ON kind = 'review' AND review.id = subject_id "
      "LEFT JOIN {} AS account ON account.id = {} WHERE {} IS {}",
      columns, cases, blogs::store::view, comments::store::view, reviews::store::view, accounts::store::view,
      case_author, case_author, with_content ? "NOT NULL" : "NULL");
}

// The parameters are a status and a page's count and skip.
std::string select_cases(std::string_view columns, Status status, bool with_content) {
  const std::string order = fmt::format(" ORDER BY changed_at {0}, kind {0}, subject_id {0}",
                                        status == Status::open ? "ASC" : "DESC");
  return select_joined(columns, fmt::format("{}{} LIMIT ? OFFSET ?", cases_of_status, order), with_content) +
         order;
}

// The author's name and ban are left out, since a ruling is not about them.
std::int64_t revision_of(const Content& content) {
  constexpr std::size_t bytes_that_javascript_keeps = 6;
  const std::vector<std::string> parts{boost::describe::enum_to_string(content.status, ""),
                                       std::to_string(epoch_ms(content.update_time)),
                                       content.title.value_or(""), content.text, content.images.value_or("")};
  const std::string digest = crypto::sha256(json::encode(parts, Zone()));
  return std::stoll(crypto::to_hex(digest.substr(0, bytes_that_javascript_keeps)), nullptr, 16);
}

Case case_of(sql::Connection& db, const Content& content) {
  const Subject subject{content.kind, content.id};
  return {
      content,
      *db.query_one<std::int64_t>("SELECT COUNT(*) FROM report WHERE kind = ? AND subject_id = ?", subject),
      db.query<std::string>(
          "SELECT reason FROM report WHERE kind = ? AND subject_id = ? ORDER BY created_at DESC LIMIT 5",
          subject),
      revision_of(content)};
}

// Left in place, they would pile up in front of the open queue. Returns false if the page had none.
bool drop_cases_without_content(sql::Connection& db, Status status, Page page) {
  std::map<Kind, std::vector<std::int64_t>> gone;
  for (const Subject& subject :
       db.query<Subject>(select_cases("kind, subject_id", status, false), status, page.count, page.skip)) {
    gone[subject.kind].push_back(subject.id);
  }
  for (const auto& [kind, ids] : gone)
    db.execute("DELETE FROM moderation_case WHERE kind = ? AND subject_id" + sql::in(ids), kind, ids);
  return !gone.empty();
}

}  // namespace

void add_report(sql::Connection& db, UserId reporter, const Report& report, Time now) {
  if (db.execute(
            "INSERT IGNORE INTO report (kind, subject_id, reason, reporter_id, created_at) VALUES (?, ?, ?, ?, ?)",
            report, reporter, now)
          .matched_rows == 0)
    return;
  db.execute(
      "INSERT INTO moderation_case (kind, subject_id, status, changed_at) VALUES (?, ?, 'open', ?) ON DUPLICATE KEY UPDATE "
      "changed_at = IF(status = 'kept', ?, changed_at), status = IF(status = 'kept', 'open', status)",
      report.kind, report.id, now, now);
}

void set_status(sql::Connection& db, Subject subject, Status status, Time now) {
  db.execute("REPLACE INTO moderation_case (kind, subject_id, status, changed_at) VALUES (?, ?, ?, ?)",
             subject, status, now);
}

sql::Table<Case> cases_in(sql::Connection& db, Status status, Page page) {
  while (drop_cases_without_content(db, status, page)) {
  }
  sql::Table<Case> cases{sql::count_ahead(db, cases_of_status, {sql::to_value(status)}, page), {}};
  for (const Content& content :
       db.query<Content>(select_cases(content_columns, status, true), status, page.count, page.skip))
    cases.rows.push_back(case_of(db, content));
  return cases;
}

std::optional<Case> find_case(sql::Connection& db, Subject subject) {
  const auto content = db.query_one<Content>(
      select_joined(content_columns, "moderation_case WHERE kind = ? AND subject_id = ?", true), subject);
  return content ? std::optional(case_of(db, *content)) : std::nullopt;
}

void remove_reports_by(sql::Connection& db, UserId reporter) {
  db.execute("DELETE FROM report WHERE reporter_id = ?", reporter);
}

}  // namespace linli::moderation::store
