#pragma once

#include <functional>

#include "trade/provider_formats/bill_row.hpp"

namespace linli::provider_formats {

// Over a million lines.
inline constexpr std::size_t max_bill_bytes = 1 << 29;
inline constexpr Millis bill_download_timeout = std::chrono::minutes{2};

struct BillKind {
  std::string_view zh;
  std::string_view en;
  std::string_view own_heading;  // That of the trade's number, which no other provider has.
};

inline constexpr BillKind wechat_bill{"微信支付", "WeChat Pay", "微信订单号"};
inline constexpr BillKind alipay_bill{"支付宝", "Alipay", "支付宝交易号"};

// Visits each line after the headings, until one is refused. The file is CSV, or a ZIP with one such bill in
// it.
Result<> read_bill_file(std::string_view file, const BillKind& kind,
                        const std::vector<std::string_view>& needed_headings,
                        const std::function<Result<>(BillRow&)>& visit);

}  // namespace linli::provider_formats
