#include "trade/wechat_pay/bill.hpp"

#include <cstdlib>

#include "core/text.hpp"
#include "trade/provider_formats/bill_file.hpp"

namespace linli::wechat_pay {
namespace {

using provider_formats::BillRow;

struct Columns {
  std::string_view paid;
  std::string_view refunded;
  std::string_view total_paid;
  std::string_view total_refunded;
};

constexpr Columns present_columns{"订单金额", "申请退款金额", "订单总金额", "申请退款总金额"};
// Some accounts still get these.
constexpr Columns early_columns{"总金额", "退款金额", "总交易额", "总退款金额"};

// The lines come first, then the headings of the totals, then the totals.
class BillReader {
 public:
  explicit BillReader(const std::function<void(const payments::BillLine&)>& visit) : visit_(visit) {}

  Result<> take(BillRow& row) {
    if (is_whole_) {
      row.note_damage("交易时间");
      return row.faults();
    }
    const Columns& columns = row.has(present_columns.paid) ? present_columns : early_columns;
    if (!total_headings_.empty()) return check_totals(row.under(total_headings_), columns);
    if (row.first() != "总交易单数") return take_line(row, columns);
    total_headings_ = row.as_headings();
    return {};
  }

  bool is_whole() const { return is_whole_; }

 private:
  Result<> take_line(BillRow& row, const Columns& columns) {
    const Money paid = row.money(columns.paid);
    const Money refunded = row.money(columns.refunded);
    const std::string_view state = row.text("交易状态");
    // The second is a payment by barcode that was taken back.
    const bool is_refund = state == "REFUND" || state == "REVOKED";
    payments::BillLine line{.number = row.number("商户订单号"),
                            .trade_no = row.number("微信订单号"),
                            .amount = {std::abs((is_refund ? refunded : paid).fen)},
                            .fee_millifen = row.millifen("手续费"),
                            .time = row.time("交易时间")};
    if (is_refund) line.refund_number = row.number("商户退款单号");
    if (!is_refund && state != "SUCCESS") row.note_damage("交易状态");
    if (__builtin_add_overflow(fees_millifen_, line.fee_millifen, &fees_millifen_)) row.note_damage("手续费");
    LINLI_TRY(row.faults());

    ++count_;
    paid_.fen += paid.fen;
    refunded_.fen += refunded.fen;
    if (row.text("退款状态") != "FAIL") visit_(line);
    return {};
  }

  Result<> check_totals(BillRow totals, const Columns& columns) {
    using provider_formats::wrong_total;
    const Money paid = totals.money(columns.total_paid);
    const Money refunded = totals.money(columns.total_refunded);
    const std::int64_t fees = totals.millifen("手续费总金额");
    LINLI_TRY(totals.faults());
    if (parse_number(totals.first()) != static_cast<double>(count_)) return wrong_total("总交易单数");
    if (paid != paid_) return wrong_total(columns.total_paid);
    if (refunded != refunded_) return wrong_total(columns.total_refunded);
    // That total may have fewer decimals than the lines.
    constexpr std::int64_t one_fen = provider_formats::millifen_per_fen;
    if (fees_millifen_ <= fees - one_fen || fees_millifen_ >= fees + one_fen)
      return wrong_total("手续费总金额");
    is_whole_ = true;
    return {};
  }

  const std::function<void(const payments::BillLine&)>& visit_;
  std::int64_t count_ = 0;
  Money paid_;
  Money refunded_;
  std::int64_t fees_millifen_ = 0;
  provider_formats::Headings total_headings_;
  bool is_whole_ = false;
};

}  // namespace

Result<> read_bill(std::string_view file, const std::function<void(const payments::BillLine&)>& visit) {
  BillReader reader(visit);
  LINLI_TRY(provider_formats::read_bill_file(file, provider_formats::wechat_bill,
                                             {"交易时间", "商户订单号", "交易状态", "商户退款单号", "手续费"},
                                             [&](BillRow& row) { return reader.take(row); }));
  if (!reader.is_whole()) return provider_formats::cut_short();
  return {};
}

}  // namespace linli::wechat_pay
