#pragma once

#include <optional>
#include <vector>

#include "platform/events/topic.hpp"
#include "platform/runtime/runtime.hpp"
#include "trade/orders/model.hpp"

namespace linli::orders {

// How far an extension has got. It goes from a voucher's newest order to its oldest.
struct Extension {
  VoucherId voucher;
  Time until;
  Time placed_before;
  OrderId id_before;  // Among those placed at that very time.
};
BOOST_DESCRIBE_STRUCT(Extension, (), (voucher, until, placed_before, id_before))

inline constexpr events::Topic<Extension> extension_due{"orders.extension_due"};

// Lets what was already sold be used for longer. The request extends orders for a moment, which is usually
// all of them, and its event goes on to the end.
class Extensions {
 public:
  explicit Extensions(Runtime runtime) : runtime_(runtime) {}

  // An order that lasts longer stays as it is. Safe to repeat.
  Task<Result<>> extend(UserId owner, VoucherId voucher, Time until);
  Task<> on_due(std::vector<Extension> extensions);

 private:
  // Gives what is left to do.
  Task<std::optional<Extension>> extend_for_a_moment(Extension extension);

  Runtime runtime_;
};

}  // namespace linli::orders
