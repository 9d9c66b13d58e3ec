#include "trade/alipay/bill.hpp"

#include <cstdlib>

#include "core/text.hpp"
#include "trade/provider_formats/bill_file.hpp"

namespace linli::alipay {
namespace {

using provider_formats::BillRow;

std::string_view between(std::string_view text, std::string_view before, std::string_view after) {
  const std::size_t start = text.find(before);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + before.size());
  return text.contains(after) ? trim(text.substr(0, text.find(after))) : std::string_view();
}

// The payments or the refunds, and the remark that sums them up: #退款合计：2笔，商家实收退款共-13.34元，...
struct Tally {
  std::string_view name;
  std::int64_t count = 0;
  Money received = {};
  bool is_confirmed = false;

  Result<> check_against(std::string_view remark) {
    if (!remark.contains(name)) return {};
    const auto stated_count = parse_integer(between(remark, "：", "笔"));
    const auto stated = provider_formats::parse_millifen(between(remark, "共", "元"));
    if (!stated_count || !stated) return provider_formats::cut_short();
    is_confirmed = stated_count == count &&
                   std::abs(*stated) / provider_formats::millifen_per_fen == std::abs(received.fen);
    if (!is_confirmed) return provider_formats::wrong_total(name);
    return {};
  }

  void add(Money amount) {
    ++count;
    received.fen += amount.fen;
    is_confirmed = false;
  }
};

payments::BillLine line_in(BillRow& row) {
  const bool is_refund = row.text("业务类型") == "退款";
  payments::BillLine line{
      .number = row.number("商户订单号"),
      .trade_no = row.number("支付宝交易号"),
      .amount = {std::abs(row.money("订单金额（元）").fen)},
      .fee_millifen = row.text("服务费（元）").empty() ? 0 : -row.millifen("服务费（元）"),
      .time = row.time("完成时间")};
  if (!is_refund && row.text("业务类型") != "交易") row.note_damage("业务类型");
  // A refund in full needs no number of its own.
  if (is_refund)
    line.refund_number =
        row.text("退款批次号/请求号").empty() ? line.trade_no : row.number("退款批次号/请求号");
  return line;
}

}  // namespace

Result<> read_bill(std::string_view file, const std::function<void(const payments::BillLine&)>& visit) {
  Tally trades{"交易合计"};
  Tally refunds{"退款合计"};
  const auto take = [&](BillRow& row) -> Result<> {
    if (row.first().starts_with('#')) {
      LINLI_TRY(trades.check_against(row.first()));
      return refunds.check_against(row.first());
    }
    const payments::BillLine line = line_in(row);
    (line.refund_number ? refunds : trades).add(row.money("商家实收（元）"));
    if (row.faults()) visit(line);
    return row.faults();
  };
  LINLI_TRY(provider_formats::read_bill_file(file, provider_formats::alipay_bill,
                                             {"商户订单号", "业务类型", "完成时间", "订单金额（元）",
                                              "商家实收（元）", "退款批次号/请求号", "服务费（元）"},
                                             take));
  if (!trades.is_confirmed || !refunds.is_confirmed) return provider_formats::cut_short();
  return {};
}

}  // namespace linli::alipay
