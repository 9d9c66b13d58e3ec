#pragma once

#include "trade/payments/provider.hpp"

namespace linli::alipay {

// The 业务明细 of a day, by itself or in the ZIP that it comes in.
Result<> read_bill(std::string_view file, const std::function<void(const payments::BillLine&)>& visit);

}  // namespace linli::alipay
