#pragma once

#include <set>
#include <string>
#include <vector>

#include "platform/events/backlog.hpp"
#include "platform/events/listener.hpp"
#include "platform/metrics/registry.hpp"
#include "platform/runtime/runtime.hpp"
#include "trade/flash_sale/give_back.hpp"
#include "trade/flash_sale/model.hpp"

namespace linli::flash_sale {

// Moves accepted orders into MySQL. An order is pending in Redis from its acceptance until after that commit.
class Bookkeeper {
 public:
  explicit Bookkeeper(Runtime runtime);
  Bookkeeper(const Bookkeeper&) = delete;

  // Its events are tickets.
  const events::Listener& listener() const { return listener_; }

  Task<std::vector<std::string>> pending_in(VoucherId voucher, std::int64_t buckets);
  // Stores those of that age without waiting for their carrier, which may have lost them.
  Task<> store_overdue(VoucherId voucher, std::int64_t buckets, Millis age);
  Task<std::vector<Ticket>> pending_for(std::vector<UserId> users);
  Task<events::Backlog> backlog();

  // The sales, since the last call, in which MySQL overruled an order that Redis still stood by.
  std::set<VoucherId> take_suspects() { return std::exchange(suspects_, {}); }

 private:
  Task<> add_pending_in(Bucket bucket, std::vector<std::string>& tickets);
  Task<> store(std::span<const std::string> events);
  Task<> fail_parked(const std::string& event);
  Task<GivenBack> release_unit(const Ticket& ticket);

  Runtime runtime_;
  const events::Listener listener_;
  std::set<VoucherId> suspects_;
  const metrics::Counter failures_ =
      runtime_.metrics().counter("linli_orders_failed_total", "Accepted orders that could not be honoured");
};

}  // namespace linli::flash_sale
