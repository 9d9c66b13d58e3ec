#include "admin/personal_data/export.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <array>

#include "core/text.hpp"
#include "platform/json/write.hpp"

namespace linli::personal_data {
namespace {

constexpr std::size_t part_bytes = 256 * 1024;

constexpr std::string_view opening =
    "{\n  \"about\": \"Times are UTC, amounts are in fen, and pictures are under /imgs/. 时间为 UTC，金额单位为分，图片位于 /imgs/ 下。\"";

// Each row has the section's columns, and then its key.
std::vector<sql::Row> rows_after(sql::Connection& db, const ExportSection& section, UserId user,
                                 const sql::Row& last_key) {
  const auto key = split(section.key, ", ");
  const auto select = [&](std::string_view condition) {
    return fmt::format("SELECT {}, {} AS first_key, {} AS last_key {}{} ORDER BY {} LIMIT {}",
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

Export::Export(const std::vector<Module>& modules) {
  for (const Module& part : modules)
    std::ranges::copy(part.personal_data.exported, std::back_inserter(sections_));
}

bool Export::is_done() const {
  return position_.section == sections_.size();
}

Task<Result<std::string>> Export::read_part(Reports& reports, UserId user) {
  if (is_done()) co_return std::string();
  // The job may be run again, so it moves a copy.
  Position reached;
  auto part = co_await reports.read(user, [&](sql::Connection& db) -> Result<std::string> {
    reached = position_;
    std::string out;
    while (reached.section < sections_.size() && out.size() < part_bytes)
      write_some_rows(db, user, reached, out);
    return out;
  });
  if (part) position_ = std::move(reached);
  co_return part;
}

void Export::write_some_rows(sql::Connection& db, UserId user, Position& position, std::string& out) const {
  const ExportSection& section = sections_.at(position.section);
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
  out += position.section < sections_.size() ? "]" : "]\n}\n";
}

}  // namespace linli::personal_data
