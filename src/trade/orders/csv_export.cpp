#include "trade/orders/csv_export.hpp"

#include <fmt/format.h>
#include "common/audit_trail/store.hpp"
#include "common/module/access.hpp"
#include "core/errors.hpp"
#include "platform/csv/writer.hpp"
#include "shops/merchants/staff.hpp"

namespace linli::orders {
namespace {

constexpr std::int64_t orders_per_part = 256;

const std::vector<std::string> chinese_header{"订单号",   "店铺",           "优惠券",     "用户编号",
                                              "用户",     "状态",           "金额（元）", "下单时间",
                                              "付款时间", "核销时间",       "退款时间",   "支付方式",
                                              "交易号",   "退款金额（元）", "已用次数",   "佣金比例（%）"};
const std::vector<std::string> english_header{
    "Order",         "Shop",          "Voucher",   "Buyer id",      "Buyer",    "Status",
    "Amount (yuan)", "Ordered",       "Paid",      "Redeemed",      "Refunded", "Paid with",
    "Trade number",  "Refund (yuan)", "Uses made", "Commission (%)"};

// In the order of Status.
constexpr std::array chinese_statuses{"排队中", "待付款", "待到店付款", "待使用", "已使用",
                                      "已取消", "退款中", "已退款",     "失败"};

struct Export {
  Runtime runtime;
  UserId user;
  OrderFilter filter;
  bool in_english = false;
  csv::Writer file = {};
  std::optional<sql::Place> resume_after = std::nullopt;
};

std::vector<std::string> cells_of(const OrderRow& order, const Zone& zone, bool in_english) {
  const auto when = [&](std::optional<Time> time) {
    return time ? zone.format_precisely(*time).substr(0, 19) : "";
  };
  const char* status = in_english ? boost::describe::enum_to_string(order.status, "")
                                  : chinese_statuses.at(std::to_underlying(order.status));
  return {std::to_string(order.id.value),
          order.shop_name,
          order.title,
          std::to_string(order.user_id.value),
          order.nick_name,
          status,
          format_yuan(order.pay_value),
          when(order.create_time),
          when(order.pay_time),
          when(order.use_time),
          when(order.refund_time),
          order.paid_with.value_or(""),
          order.trade_no.value_or(""),
          order.refund_value ? format_yuan(*order.refund_value) : "",
          std::to_string(order.visits),
          fmt::format("{}.{:02}", order.commission_bps / 100, order.commission_bps % 100)};
}

// Rights are read for each part, so that taking them away ends an export too.
Result<std::string> write_part(sql::Connection& db, Export& job) {
  if (job.filter.shop_id) LINLI_TRY(staff::require(db, job.user, *job.filter.shop_id, Access::book_reader));
  const auto batch =
      orders_after(db, job.user, job.filter, job.runtime.zone, job.resume_after, orders_per_part);
  if (!batch) return std::unexpected(batch.error());
  const bool is_first = !job.resume_after;
  if (is_first) {
    audit_trail::record(db,
                        {.actor = job.user,
                         .action = audit_trail::Action::orders_exported,
                         .shop = job.filter.shop_id,
                         .subject = 0,
                         .detail = ""},
                        job.runtime.clock.now());
  }

  // Only after the last statement, since the pool may run this again when one fails.
  if (is_first) job.file.add_row(job.in_english ? english_header : chinese_header);
  for (const OrderRow& order : batch->rows)
    job.file.add_row(cells_of(order, job.runtime.zone, job.in_english));
  job.resume_after = batch->resume_after;
  return job.file.take();
}

Task<Result<std::string>> read_part(Export& job) {
  return job.runtime.reports.autocommit(job.user,
                                        [&job](sql::Connection& db) { return write_part(db, job); });
}

Task<std::string> further_part(std::shared_ptr<Export> job) {
  if (!job->resume_after) co_return "";
  auto part = co_await read_part(*job);
  if (!part) throw Unavailable("the rest of an export was refused: " + std::string(part.error().code));
  co_return std::move(*part);
}

}  // namespace

Task<Result<http::Response>> export_orders(Runtime runtime, UserId user, OrderFilter filter,
                                           bool in_english) {
  const auto job = std::make_shared<Export>(
      Export{.runtime = runtime, .user = user, .filter = filter, .in_english = in_english});
  auto first = co_await read_part(*job);
  if (!first) co_return std::unexpected(first.error());
  co_return http::Response{.content_type = "text/csv; charset=utf-8",
                           .headers = "Content-Disposition: attachment; filename=\"orders.csv\"\r\n",
                           .body = std::move(*first),
                           .rest_of_body = [job] { return further_part(job); }};
}

}  // namespace linli::orders
