#pragma once

#include <memory>
#include <vector>

#include "core/work_pool.hpp"
#include "trade/payments/provider.hpp"

namespace linli::payments {

// The providers, and the threads on which their blocking calls are made. All threads share one.
struct Gateway {
  std::vector<std::unique_ptr<Provider>> providers;  // None where people pay at the counter.
  WorkPool calls{"payments", 4, 256};

  // Nothing if the site does not use it.
  const Provider* find(std::string_view name) const {
    for (const auto& provider : providers) {
      if (provider->traits().name == name) return provider.get();
    }
    return nullptr;
  }
};

// As the cause of a problem.
inline std::string not_set_up(const std::string& provider) {
  return "本站未配置 " + provider + " / this site is not set up for " + provider;
}

}  // namespace linli::payments
