#pragma once

#include <string>
#include <vector>

#include "trade/flash_sale/bookkeeper.hpp"
#include "trade/orders/model.hpp"
#include "trade/vouchers/model.hpp"

namespace linli::flash_sale {

struct Finding {
  enum class State {
    agree,
    moving,  // Units were sold or returned while it was being compared, so it could not be.
    differ,
  };

  VoucherId voucher;
  State state = State::agree;
  std::string detail;
};

// Compares a sale in Redis with its rows in MySQL, without stopping it.
class Auditor {
 public:
  enum class Depth { counts, every_buyer };

  Auditor(Runtime runtime, Bookkeeper& bookkeeper) : runtime_(runtime), bookkeeper_(bookkeeper) {}

  Task<Finding> compare(const vouchers::Voucher& voucher, Depth depth);

 private:
  Task<std::int64_t> count_forgotten_buyers(VoucherId voucher, std::int64_t buckets);
  Task<> count_forgotten(Bucket bucket, const std::vector<orders::Holder>& holders, std::int64_t& sum);

  Runtime runtime_;
  Bookkeeper& bookkeeper_;
};

}  // namespace linli::flash_sale
