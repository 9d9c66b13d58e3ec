#include "trade/vouchers/sold.hpp"

namespace linli::vouchers::sold {
namespace {

struct Sum {
  VoucherId voucher;
  std::int64_t sold = 0;
};
BOOST_DESCRIBE_STRUCT(Sum, (), (voucher, sold))

}  // namespace

void count(sql::Connection& db, VoucherId voucher, OrderId order, std::int64_t change) {
  constexpr std::int64_t lanes = 8;
  db.execute(
      "INSERT INTO voucher_sales (voucher_id, lane, sold) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE sold = sold + ?",
      voucher, order.value % lanes, change, change);
}

std::map<VoucherId, std::int64_t> of(sql::Connection& db, const std::vector<VoucherId>& vouchers) {
  std::map<VoucherId, std::int64_t> sums;
  for (const auto run : sql::runs_of(vouchers, 512)) {
    for (const Sum& sum : db.query<Sum>("SELECT voucher_id, SUM(sold) FROM voucher_sales WHERE voucher_id" +
                                            sql::in(run) + " GROUP BY voucher_id",
                                        run))
      sums.emplace(sum.voucher, sum.sold);
  }
  return sums;
}

}  // namespace linli::vouchers::sold
