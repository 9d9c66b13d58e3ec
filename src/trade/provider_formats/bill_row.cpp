#include "trade/provider_formats/bill_row.hpp"

#include <fmt/format.h>

#include "core/lists.hpp"
#include "core/text.hpp"
#include "trade/provider_formats/fields.hpp"

namespace linli::provider_formats {
namespace {

constexpr std::string_view digits = "0123456789";

std::string_view unmarked(std::string_view cell) {
  cell = trim(cell);
  return trim(cell.substr(cell.starts_with('`') ? 1 : 0));
}

// A spreadsheet keeps 15 digits, and writes 2.03105E+27 or fills up with zeros.
bool is_rounded(std::string_view number) {
  constexpr std::size_t kept_digits = 15;
  constexpr std::size_t telling_zeros = 10;
  if (number.contains("E+") || number.contains("e+")) return parse_number(number).has_value();
  return number.size() >= kept_digits + telling_zeros && number.find_last_not_of('0') < kept_digits;
}

}  // namespace

std::unexpected<Refusal> bad_bill(std::string zh, std::string en) {
  return refuse("bad_bill", std::move(zh), std::move(en));
}

std::unexpected<Refusal> cut_short() {
  return bad_bill("账单不完整，缺少末尾的合计，请重新下载",
                  "The bill is cut short before its totals; download it again");
}

std::unexpected<Refusal> wrong_total(std::string_view name) {
  return bad_bill(fmt::format("账单明细与“{}”不符，请上传未经修改的文件", name),
                  fmt::format("The bill's lines do not add up to its {}; upload the file unchanged", name));
}

std::optional<std::int64_t> parse_millifen(std::string_view yuan) {
  constexpr std::size_t decimals = 5;
  const bool is_negative = yuan.starts_with('-');
  const auto parts = split(yuan.substr(is_negative ? 1 : 0), ".");
  const std::string_view fraction = parts.size() > 1 ? parts[1] : "";
  if (parts.size() > 2 || parts[0].empty() || fraction.size() > decimals) return std::nullopt;
  const std::string whole = fmt::format("{}{:0<{}}", parts[0], fraction, decimals);
  const auto value =
      whole.find_first_not_of(digits) == std::string::npos ? parse_integer(whole) : std::nullopt;
  // Enough for any day's total.
  if (!value || *value / millifen_per_fen > 100 * Money::max_fen) return std::nullopt;
  return is_negative ? -*value : *value;
}

std::string_view BillRow::first() const {
  return unmarked(row_.cells.front());
}

Headings BillRow::as_headings() const {
  return list_of(row_.cells, [](const std::string& cell) { return std::string(unmarked(cell)); });
}

std::string_view BillRow::text(std::string_view heading) const {
  const auto place_of = [&](std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(headings_, name) - headings_.begin());
  };
  std::size_t place = place_of(heading);
  if (place == headings_.size()) return {};
  // Nothing is quoted, so a comma in the name of the goods makes one cell more.
  if (row_.cells.size() > headings_.size() && place > place_of("商品名称"))
    place += row_.cells.size() - headings_.size();
  return place < row_.cells.size() ? unmarked(row_.cells[place]) : std::string_view();
}

std::string BillRow::number(std::string_view heading) {
  constexpr std::size_t longest = 64;
  const std::string_view cell = text(heading);
  if (faults_ && is_rounded(cell)) {
    faults_ = bad_bill(
        fmt::format("第 {} 行的{}已被表格软件舍入，请上传下载的原文件", row_.number, heading),
        fmt::format("A spreadsheet has rounded the {} in line {}; upload the file as it was downloaded",
                    heading, row_.number));
  }
  const bool is_printable = std::ranges::all_of(cell, [](char c) { return c >= ' ' && c <= '~'; });
  if (cell.empty() || cell.size() > longest || !is_printable) note_damage(heading);
  return std::string(cell);
}

std::int64_t BillRow::millifen(std::string_view heading) {
  const auto value = parse_millifen(text(heading));
  if (!value) note_damage(heading);
  return value.value_or(0);
}

Money BillRow::money(std::string_view heading) {
  const std::int64_t value = millifen(heading);
  if (value % millifen_per_fen != 0) note_damage(heading);
  return {value / millifen_per_fen};
}

Time BillRow::time(std::string_view heading) {
  const auto value = parse_in_beijing(text(heading));
  if (!value) note_damage(heading);
  return value.value_or(Time());
}

void BillRow::note_damage(std::string_view heading) {
  if (!faults_) return;
  faults_ = bad_bill(fmt::format("账单已损坏或不完整：无法读取第 {} 行的{}", row_.number, heading),
                     fmt::format("The bill is damaged or cut short: the {} in line {} cannot be read",
                                 heading, row_.number));
}

}  // namespace linli::provider_formats
