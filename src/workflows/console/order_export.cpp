#include "workflows/console/order_export.hpp"

#include <fmt/core.h>

#include "platform/csv/writer.hpp"

namespace linli::console {
namespace {

const std::vector<std::string> chinese_header{"订单号",   "店铺",     "优惠券",     "用户编号",
                                              "用户",     "状态",     "金额（元）", "下单时间",
                                              "付款时间", "核销时间", "退款时间"};
const std::vector<std::string> english_header{"Order", "Shop",     "Voucher",       "Buyer id",
                                              "Buyer", "Status",   "Amount (yuan)", "Ordered",
                                              "Paid",  "Redeemed", "Refunded"};

// In the order of orders::Status.
constexpr std::array chinese_statuses{"排队中", "待付款", "待到店付款", "待使用", "已使用",
                                      "已取消", "退款中", "已退款",     "失败"};

}  // namespace

Result<std::string> export_orders(sql::Connection& db, const OrderFilter& filter, const Viewer& viewer,
                                  bool in_english) {
  const auto orders = list(db, filter, viewer, {0, max_exported_orders + 1}).rows;
  if (std::ssize(orders) > max_exported_orders) {
    return refuse(
        "too_many_rows", fmt::format("一次最多导出 {} 个订单，请缩小范围", max_exported_orders),
        fmt::format("At most {} orders can be exported at once; narrow the filter", max_exported_orders));
  }
  const auto when = [&](std::optional<Time> time) {
    return time ? viewer.zone.format_precisely(*time).substr(0, 19) : "";
  };
  csv::Writer file;
  file.add_row(in_english ? english_header : chinese_header);
  for (const OrderRow& order : orders) {
    const char* status = in_english ? boost::describe::enum_to_string(order.status, "")
                                    : chinese_statuses.at(std::to_underlying(order.status));
    file.add_row({std::to_string(order.id.value), order.shop_name, order.title,
                  std::to_string(order.user_id.value), order.nick_name, status, format_yuan(order.pay_value),
                  when(order.create_time), when(order.pay_time), when(order.use_time),
                  when(order.refund_time)});
  }
  return file.take();
}

}  // namespace linli::console
