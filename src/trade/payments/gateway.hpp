#pragma once

#include "core/work_pool.hpp"
#include "trade/payments/provider.hpp"

namespace linli::payments {

// The provider, and the threads on which its blocking calls are made. All threads share one.
struct Gateway {
  std::unique_ptr<Provider> provider;  // None where people pay at the counter.
  WorkPool calls{"payments", 4, 256};
};

}  // namespace linli::payments
