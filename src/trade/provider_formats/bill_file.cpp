#include "trade/provider_formats/bill_file.hpp"

#include <fmt/format.h>

#include "platform/archive/zip.hpp"
#include "trade/provider_formats/encodings.hpp"

namespace linli::provider_formats {
namespace {

// The headings come within so many bytes.
constexpr std::size_t preamble_bytes = 4096;

// What follows a heading separates the cells. Nothing if the text has no such heading.
std::optional<char> separator_in(std::string_view text, const BillKind& kind) {
  const std::string_view start = text.substr(0, preamble_bytes);
  const std::size_t heading = start.find(kind.own_heading);
  const std::size_t after = start.find_first_not_of("\" ", heading + kind.own_heading.size());
  if (heading == std::string_view::npos || after == std::string_view::npos) return std::nullopt;
  return std::string_view(",;\t").contains(start[after]) ? std::optional(start[after]) : std::nullopt;
}

class BillFinder {
 public:
  BillFinder(const BillKind& kind, const std::vector<std::string_view>& needed,
             const std::function<Result<>(BillRow&)>& visit)
      : kind_(kind), needed_(needed), visit_(visit) {}

  void look_into(std::string_view text) {
    const auto separator = separator_in(text, kind_);
    if (!separator) return note_other_provider(text);
    if (outcome_) {
      outcome_ =
          bad_bill("压缩包里有多份账单，请逐份上传", "The ZIP has several bills; upload them one by one");
    } else {
      outcome_ = read(text, *separator);
    }
  }

  Result<> outcome() const {
    if (outcome_) return *outcome_;
    if (other_ != nullptr) {
      return bad_bill(fmt::format("这是{}的账单，不是{}的", other_->zh, kind_.zh),
                      fmt::format("That is a bill of {}, not of {}", other_->en, kind_.en));
    }
    return not_a_bill();
  }

 private:
  Result<> not_a_bill() const {
    return bad_bill(
        fmt::format("这不是{}的交易明细账单，请上传下载的 CSV 或 ZIP 文件", kind_.zh),
        fmt::format("That is not {}'s list of trades; upload the CSV or ZIP file that it gives", kind_.en));
  }

  void note_other_provider(std::string_view text) {
    for (const BillKind* other : {&wechat_bill, &alipay_bill}) {
      if (separator_in(text, *other)) other_ = other;
    }
  }

  Result<> check_headings(const BillRow& row) const {
    for (const std::string_view heading : needed_) {
      if (row.has(heading)) continue;
      return bad_bill(
          fmt::format("账单缺少“{}”一列，请下载包含退款的全部交易账单", heading),
          fmt::format("The bill has no column {}; download that of all trades, with refunds", heading));
    }
    return {};
  }

  Result<> read(std::string_view text, char separator) const {
    Headings headings;
    Result<> result = not_a_bill();
    const auto unclosed = csv::read(text, separator, [&](const csv::Row& cells) {
      BillRow row(cells, headings);
      if (!headings.empty()) return (result = visit_(row)).has_value();
      if (Headings found = row.as_headings(); std::ranges::count(found, kind_.own_heading) > 0)
        headings = std::move(found);
      return headings.empty() || (result = check_headings(row)).has_value();
    });
    if (!result || !unclosed) return result;
    return bad_bill(
        fmt::format("账单已损坏：第 {} 行的引号没有闭合", *unclosed),
        fmt::format("The bill is damaged: the quotation mark in line {} is never closed", *unclosed));
  }

  const BillKind& kind_;
  const std::vector<std::string_view>& needed_;
  const std::function<Result<>(BillRow&)>& visit_;
  std::optional<Result<>> outcome_;
  const BillKind* other_ = nullptr;
};

}  // namespace

Result<> read_bill_file(std::string_view file, const BillKind& kind,
                        const std::vector<std::string_view>& needed_headings,
                        const std::function<Result<>(BillRow&)>& visit) {
  BillFinder finder(kind, needed_headings, visit);
  const auto look_into = [&](std::string_view bytes) {
    with_utf8(bytes, [&](std::string_view text) { finder.look_into(text); });
  };
  try {
    if (archive::is_zip(file)) {
      archive::read_zip(file, max_bill_bytes, look_into);
    } else {
      look_into(file);
    }
  } catch (const archive::Damaged& damage) {
    return bad_bill("压缩包已损坏、不完整或过大，请重新下载",
                    fmt::format("The ZIP is damaged: {}", damage.what()));
  }
  return finder.outcome();
}

}  // namespace linli::provider_formats
