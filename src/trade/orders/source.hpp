#pragma once

#include "core/task.hpp"
#include "platform/sql/connection.hpp"
#include "trade/orders/model.hpp"

namespace linli::orders {

// An order that has been accepted, and may not be stored yet.
struct Queued {
  OrderId order;
  VoucherId voucher;
  Time accepted_at;
};

// Where orders come from whose units are counted. trade/flash_sale provides it; other orders need none.
class Source {
 public:
  virtual ~Source() = default;

  // Read these before the stored orders: an order leaves them only after it has been stored.
  virtual Task<std::vector<Queued>> queued_for(UserId buyer) = 0;
  // Until no order that the queue has lost can still be stored. Throws Unavailable if that takes long.
  virtual Task<> wait_until_settled() = 0;

  // In the transaction in which an order of this source stops being live.
  virtual void take_back(sql::Connection& db, const Order& order) const = 0;
  // After its commit, so that the buyer can try again at once.
  virtual Task<> offer_again(Order order) = 0;
};

}  // namespace linli::orders
