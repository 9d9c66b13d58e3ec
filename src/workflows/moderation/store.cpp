#include "workflows/moderation/store.hpp"

namespace linli::moderation::store {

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

Cases cases_in(sql::Connection& db, Status status, Page page) {
  const std::string author = "COALESCE(blog.user_id, note.user_id, review.user_id)";
  const std::string rows =
      " FROM moderation_case LEFT JOIN blog ON kind = 'blog' AND blog.id = subject_id "
      "LEFT JOIN blog_comment AS note ON kind = 'comment' AND note.id = subject_id "
      "LEFT JOIN review ON kind = 'review' AND review.id = subject_id "
      "LEFT JOIN account ON account.id = " +
      author + " WHERE status = ? AND " + author + " IS NOT NULL";
  Cases cases{.total = *db.query_one<std::int64_t>("SELECT COUNT(*)" + rows, status)};
  const std::string select =
      "SELECT kind, subject_id, status, changed_at, " + author +
      ", nick_name, state <=> 'banned', COALESCE(blog.id, note.blog_id, review.shop_id), title, "
      "COALESCE((SELECT content FROM blog_text WHERE blog_text.blog_id = blog.id), note.content, review.text), "
      "COALESCE(blog.images, review.images)" +
      rows + " ORDER BY changed_at" + (status == Status::open ? "" : " DESC") + " LIMIT ? OFFSET ?";
  for (Content& content : db.query<Content>(select, status, page.count, page.skip)) {
    const Subject subject{content.kind, content.id};
    cases.rows.push_back(
        {std::move(content),
         *db.query_one<std::int64_t>("SELECT COUNT(*) FROM report WHERE kind = ? AND subject_id = ?",
                                     subject),
         db.query<std::string>(
             "SELECT reason FROM report WHERE kind = ? AND subject_id = ? ORDER BY created_at DESC LIMIT 5",
             subject)});
  }
  return cases;
}

void remove_reports_by(sql::Connection& db, UserId reporter) {
  db.execute("DELETE FROM report WHERE reporter_id = ?", reporter);
}

}  // namespace linli::moderation::store
