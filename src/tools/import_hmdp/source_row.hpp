#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/zone.hpp"
#include "platform/sql/value.hpp"

namespace linli::import_hmdp {

// A row cannot be taken. The message is the reason.
class BadRow : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A row of hm-dianping's database, whose first column is its id. Every reader throws BadRow, naming the
// column.
class SourceRow {
 public:
  SourceRow(const std::vector<std::string_view>& columns, sql::Row values, const Zone& zone)
      : columns_(columns), values_(std::move(values)), zone_(zone) {}

  std::int64_t id() const { return sql::integer_from(values_.front()); }
  bool has(std::string_view column) const;

  std::int64_t integer(std::string_view column, std::int64_t min, std::int64_t max) const;
  double number(std::string_view column, double min, double max) const;
  std::string text(std::string_view column, std::size_t max_length) const;
  std::optional<std::string> optional_text(std::string_view column, std::size_t max_length) const;

  // hm-dianping keeps wall-clock times, here read in the site's zone. A zero date is nothing.
  std::optional<Time> optional_time(std::string_view column) const;
  Time time(std::string_view column) const;
  std::optional<Day> optional_day(std::string_view column) const;

  // Differs if any value does.
  std::int64_t fingerprint() const;

 private:
  const sql::Value& value(std::string_view column) const;
  std::string required(std::string_view column) const;

  const std::vector<std::string_view>& columns_;
  sql::Row values_;
  const Zone& zone_;
};

}  // namespace linli::import_hmdp
