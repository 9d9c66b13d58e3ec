#include "admin/personal_data/export.hpp"

#include <fmt/core.h>

#include <array>

#include "core/text.hpp"
#include "platform/json/write.hpp"

namespace linli::personal_data {
namespace {

constexpr std::size_t part_bytes = 256 * 1024;

constexpr std::string_view opening =
    "{\n  \"about\": \"Times are UTC, amounts are in fen, and pictures are under /imgs/. 时间为 UTC，金额单位为分，图片位于 /imgs/ 下。\"";

struct Section {
  std::string_view name;
  std::string_view columns;
  std::string_view
      rows;  // Its one parameter is the person. An index is named where a wrong one would be costly.
  std::string_view key;              // The one or two columns that order the rows and tell them apart.
  std::int64_t rows_per_read = 500;  // Fewer where a row can be long.
};

constexpr std::array sections{
    Section{"account", "id, phone, nick_name, icon, created_at", "account WHERE id = ?", "id"},
    Section{"profile", "city, introduce, is_female, birthday, credits, level", "profile WHERE user_id = ?",
            "user_id"},
    Section{
        "orders",
        "CONCAT(id) AS id, title, status, voucher_order.pay_value AS pay_value, created_at, paid_at, used_at, refunded_at",
        "voucher_order FORCE INDEX (by_user) JOIN voucher_terms USING (voucher_id, revision) WHERE user_id = ?",
        "voucher_order.id"},
    Section{"blogs", "id, shop_id, title, content, images, is_hidden, created_at, updated_at",
            "blog FORCE INDEX (shown_by_author) STRAIGHT_JOIN blog_text ON blog_id = id WHERE user_id = ?",
            "id", 8},
    Section{"comments", "id, blog_id, answer_id, content, is_hidden, created_at",
            "blog_comment FORCE INDEX (by_user) WHERE user_id = ?", "id", 100},
    Section{"reviews", "id, shop_id, stars, text, images, reply, is_hidden, created_at, updated_at",
            "review WHERE user_id = ?", "shop_id", 40},
    Section{"pictures", "name", "picture FORCE INDEX (by_owner) WHERE owner_id = ?", "name"},
    Section{"likes", "blog_id, changed_ms", "blog_like FORCE INDEX (by_user) WHERE liked AND user_id = ?",
            "changed_ms, blog_id"},
    Section{"following", "followee_id, created_at", "follow WHERE follower_id = ?", "followee_id"},
    Section{"followers", "follower_id, created_at", "follow FORCE INDEX (by_followee) WHERE followee_id = ?",
            "created_at, follower_id"},
    Section{"check_ins", "day, made_up_on", "check_in WHERE user_id = ?", "day"},
    Section{"subscriptions", "shop_id, created_at", "subscription WHERE user_id = ?", "created_at, shop_id"},
    Section{"sale_reminders", "voucher_id", "sale_reminder WHERE user_id = ?", "voucher_id"},
    Section{"stock_alerts", "voucher_id", "stock_alert WHERE user_id = ?", "voucher_id"},
    Section{"lottery_entries", "lottery_id, CONCAT(order_id) AS prize", "lottery_entry WHERE user_id = ?",
            "lottery_id"},
    Section{"notifications", "kind, detail, is_read, created_at",
            "notification FORCE INDEX (by_user) WHERE hidings = 0 AND user_id = ?", "id"},
    Section{"reports", "kind, subject_id, reason, created_at", "report WHERE reporter_id = ?",
            "subject_id, CONCAT(kind)"},
    Section{"shop_roles", "shop_id, role", "shop_staff WHERE user_id = ?", "shop_id"},
    Section{"applications", "kind, name, address, contact, note, status, reason, created_at",
            "merchant_application WHERE user_id = ?", "id", 100},
};

// Each row has the section's columns, and then its key.
std::vector<sql::Row> rows_after(sql::Connection& db, const Section& section, UserId user,
                                 const sql::Row& last_key) {
  const auto key = split(section.key, ", ");
  const auto select = [&](std::string_view condition) {
    return fmt::format("SELECT {}, {} AS first_key, {} AS last_key FROM {}{} ORDER BY {} LIMIT {}",
                       section.columns, key.front(), key.back(), section.rows, condition, section.key,
                       section.rows_per_read);
  };
  if (last_key.empty()) return db.execute(select(""), user).rows;
  const std::string is_later = fmt::format(" AND {0} >= ? AND ({0} > ? OR {1} > ?)", key.front(), key.back());
  return db.execute(select(is_later), user, last_key.front(), last_key).rows;
}

void write_row(std::string& out, const std::vector<std::string_view>& columns, const sql::Row& row) {
  out += '{';
  for (std::size_t i = 0; i < columns.size(); ++i) {
    out += fmt::format(R"({}"{}": )", i > 0 ? ", " : "", split(columns[i], " ").back());
    if (const auto* text = std::get_if<std::string>(&row[i])) {
      json::write_string(out, *text);
    } else if (const auto* number = std::get_if<std::int64_t>(&row[i])) {
      json::write_integer(out, *number);
    } else {
      out += "null";
    }
  }
  out += '}';
}

}  // namespace

bool Export::is_done() const {
  return position_.section == sections.size();
}

Task<Result<std::string>> Export::read_part(Reports& reports, UserId user) {
  if (is_done()) co_return std::string();
  // The job may be run again, so it moves a copy.
  Position reached;
  auto part = co_await reports.read(user, [&](sql::Connection& db) -> Result<std::string> {
    reached = position_;
    std::string out;
    while (reached.section < sections.size() && out.size() < part_bytes)
      write_some_rows(db, user, reached, out);
    return out;
  });
  if (part) position_ = std::move(reached);
  co_return part;
}

void Export::write_some_rows(sql::Connection& db, UserId user, Position& position, std::string& out) {
  const Section& section = sections.at(position.section);
  if (position.last_key.empty())
    out += fmt::format("{},\n  \"{}\": [", position.section == 0 ? opening : "", section.name);

  const auto columns = split(section.columns, ", ");
  const auto rows = rows_after(db, section, user, position.last_key);
  for (const sql::Row& row : rows) {
    out += position.last_key.empty() ? "\n    " : ",\n    ";
    write_row(out, columns, row);
    position.last_key.assign(row.end() - 2, row.end());
  }
  if (std::ssize(rows) == section.rows_per_read) return;

  position = {.section = position.section + 1, .last_key = {}};
  out += position.section < sections.size() ? "]" : "]\n}\n";
}

}  // namespace linli::personal_data
