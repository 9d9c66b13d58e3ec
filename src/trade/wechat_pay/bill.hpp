#pragma once

#include "trade/payments/provider.hpp"

namespace linli::wechat_pay {

// The trade bill of the type ALL, by itself or in a ZIP.
Result<> read_bill(std::string_view file, const std::function<void(const payments::BillLine&)>& visit);

}  // namespace linli::wechat_pay
