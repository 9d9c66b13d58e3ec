#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "core/clock.hpp"
#include "core/money.hpp"
#include "core/result.hpp"
#include "platform/csv/reader.hpp"

namespace linli::provider_formats {

inline constexpr std::int64_t millifen_per_fen = 1000;

// These all have the code `bad_bill`.
std::unexpected<Refusal> bad_bill(std::string zh, std::string en);
std::unexpected<Refusal> cut_short();
std::unexpected<Refusal> wrong_total(std::string_view name);

// Yuan with a sign and up to five decimals, as thousandths of a fen.
std::optional<std::int64_t> parse_millifen(std::string_view yuan);

using Headings = std::vector<std::string>;

// A line of a bill. Its cells are read by their headings, without the marks that keep a spreadsheet from
// taking them for numbers. A cell that cannot be read gives an empty value, and is remembered for faults().
class BillRow {
 public:
  BillRow(const csv::Row& row, const Headings& headings) : row_(row), headings_(headings) {}

  std::string_view first() const;
  Headings as_headings() const;
  BillRow under(const Headings& other) const { return {row_, other}; }
  bool has(std::string_view heading) const { return std::ranges::count(headings_, heading) > 0; }

  std::string_view text(std::string_view heading) const;
  // A payment's, a refund's or a trade's.
  std::string number(std::string_view heading);
  std::int64_t millifen(std::string_view heading);
  Money money(std::string_view heading);
  Time time(std::string_view heading);

  void note_damage(std::string_view heading);
  // The first of them.
  const Result<>& faults() const { return faults_; }

 private:
  const csv::Row& row_;
  const Headings& headings_;
  Result<> faults_;
};

}  // namespace linli::provider_formats
