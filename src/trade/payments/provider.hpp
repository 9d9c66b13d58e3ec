#pragma once

#include <string_view>

#include "trade/payments/model.hpp"

namespace linli::payments {

// How a payment stands with its provider. One that is absent can still be made, until its deadline.
enum class Trade { absent, waiting, paid, closed };

struct Notice {
  OrderId order;
  Money amount;
  bool is_paid = false;
};

// Takes money online. Its calls block, are thread-safe, and can be repeated without harm. They throw
// Unavailable when the outcome is unknown.
class Provider {
 public:
  virtual ~Provider() = default;

  virtual std::string_view name() const = 0;

  // The address at which the buyer pays; nothing if the money is taken already.
  virtual std::optional<std::string> start(const Payment& payment, std::string_view subject) const = 0;
  virtual Trade query(const Payment& payment) const = 0;
  virtual void close(const Payment& payment) const = 0;
  // Returns whether the money is back.
  virtual bool refund(const Payment& payment) const = 0;

  // Nothing unless the provider signed it, for this site.
  virtual std::optional<Notice> read_notice(std::string_view body) const = 0;
};

// For the demo: everything is paid at once, with no money.
class Sandbox : public Provider {
 public:
  std::string_view name() const override { return "sandbox"; }
  std::optional<std::string> start(const Payment&, std::string_view) const override { return std::nullopt; }
  Trade query(const Payment&) const override { return Trade::paid; }
  void close(const Payment&) const override {}
  bool refund(const Payment&) const override { return true; }
  std::optional<Notice> read_notice(std::string_view) const override { return std::nullopt; }
};

}  // namespace linli::payments
