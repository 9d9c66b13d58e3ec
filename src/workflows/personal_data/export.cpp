#include "workflows/personal_data/export.hpp"

#include <fmt/core.h>

#include <array>

#include "core/text.hpp"
#include "platform/json/write.hpp"

namespace linli::personal_data {
namespace {

struct Section {
  std::string_view name;
  std::string_view columns;
  std::string_view rows;  // Its one parameter is the person.
};

constexpr std::array sections{
    Section{"account", "id, phone, nick_name, icon, created_at", "account WHERE id = ?"},
    Section{"profile", "city, introduce, is_female, birthday, credits, level", "profile WHERE user_id = ?"},
    Section{
        "orders",
        "CONCAT(id) AS id, title, status, voucher_order.pay_value AS pay_value, created_at, paid_at, used_at, refunded_at",
        "voucher_order JOIN voucher_terms USING (voucher_id, revision) WHERE user_id = ?"},
    Section{"blogs", "id, shop_id, title, content, images, is_hidden, created_at, updated_at",
            "blog JOIN blog_text ON blog_id = id WHERE user_id = ?"},
    Section{"comments", "id, blog_id, answer_id, content, is_hidden, created_at",
            "blog_comment WHERE user_id = ?"},
    Section{"reviews", "id, shop_id, stars, text, images, reply, is_hidden, created_at, updated_at",
            "review WHERE user_id = ?"},
    Section{"pictures", "name", "picture WHERE owner_id = ?"},
    Section{"likes", "blog_id, changed_ms", "blog_like WHERE liked AND user_id = ?"},
    Section{"following", "followee_id, created_at", "follow WHERE follower_id = ?"},
    Section{"followers", "follower_id, created_at", "follow WHERE followee_id = ?"},
    Section{"check_ins", "day, made_up_on", "check_in WHERE user_id = ?"},
    Section{"subscriptions", "shop_id, created_at", "subscription WHERE user_id = ?"},
    Section{"sale_reminders", "voucher_id", "sale_reminder WHERE user_id = ?"},
    Section{"stock_alerts", "voucher_id", "stock_alert WHERE user_id = ?"},
    Section{"lottery_entries", "lottery_id, CONCAT(order_id) AS prize", "lottery_entry WHERE user_id = ?"},
    Section{"notifications", "kind, detail, is_read, created_at", "notification WHERE user_id = ?"},
    Section{"reports", "kind, subject_id, reason, created_at", "report WHERE reporter_id = ?"},
    Section{"shop_roles", "shop_id, role", "shop_staff WHERE user_id = ?"},
    Section{"applications", "kind, name, address, contact, note, status, reason, created_at",
            "merchant_application WHERE user_id = ?"},
};

void write_row(std::string& out, const std::vector<std::string_view>& columns, const sql::Row& row) {
  out += '{';
  for (std::size_t i = 0; i < row.size(); ++i) {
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

std::string export_of(sql::Connection& db, UserId user) {
  std::string out =
      "{\n  \"about\": \"Times are UTC, amounts are in fen, and pictures are under /imgs/. 时间为 UTC，金额单位为分，图片位于 /imgs/ 下。\"";
  for (const Section& section : sections) {
    out += fmt::format(",\n  \"{}\": [", section.name);
    const auto columns = split(section.columns, ", ");
    for (const sql::Row& row :
         db.execute(fmt::format("SELECT {} FROM {}", section.columns, section.rows), user).rows) {
      out += out.back() == '[' ? "\n    " : ",\n    ";
      write_row(out, columns, row);
    }
    out += ']';
  }
  return out + "\n}\n";
}

}  // namespace linli::personal_data
