#pragma once

#include <map>
#include <vector>

#include "features/flash_sale/auditor.hpp"
#include "features/flash_sale/box_office.hpp"
#include "features/flash_sale/store.hpp"
#include "features/shops/service.hpp"
#include "platform/events/stream_consumer.hpp"
#include "platform/lock/refill.hpp"

// docs/flash-sale.md describes the protocol that the classes of this folder keep between them.
namespace linli::flash_sale {

class Service {
 public:
  Service(Runtime runtime, shops::Service& shops, vouchers::Service& vouchers, ids::Generator& order_ids);

  Task<Result<VoucherId>> publish(NewSale input);
  // Withdraws a voucher of either kind, or lists it again.
  Task<Result<>> set_listed(VoucherId voucher, bool listed);
  Task<Result<OrderId>> buy(VoucherId voucher, UserId user) { return box_office_.buy(voucher, user); }

  // What buyers can still get: from Redis, or from MySQL for a sale that is not there.
  Task<std::map<VoucherId, Stock>> stock_of(std::vector<VoucherId> vouchers);

  // Read these before the stored orders: an order leaves them only after it has been stored.
  Task<std::vector<Ticket>> queued_for(UserId user) { return bookkeeper_.pending_for(user); }

  // Waits until no order that Redis has lost can still be stored. Throws Unavailable if that takes long.
  Task<> wait_until_settled();

  // Those that have not ended, or did so within a day.
  Task<std::vector<vouchers::Voucher>> current();
  Task<Finding> audit(const vouchers::Voucher& voucher, Auditor::Depth depth);
  Task<> repair(VoucherId voucher) { return loader_.reload(voucher); }

  // For one thread of a serving process: stores orders, and keeps Redis true to MySQL.
  void start_background_work(Millis audit_interval);

  // At shutdown, after the last purchase and the end of the background work.
  Task<> store_remaining_orders();

  std::vector<events::Topic> topics();

 private:
  Task<> prepare(VoucherId voucher);
  Task<> on_published(std::span<const std::string> events);
  Task<> warm(ShopId shop);
  Task<> warm_shops_with_sales();
  Task<> store_orders();
  Task<> watch();
  Task<> reload_all();
  Task<> audit_in_turn(Millis interval);

  Runtime runtime_;
  shops::Service& shops_;
  vouchers::Service& vouchers_;
  Bookkeeper bookkeeper_;
  Loader loader_;
  Auditor auditor_;
  BoxOffice box_office_;
  events::StreamConsumer consumer_;
  lock::Refill sweep_;
};

void add_routes(http::Routes& routes, Service& sales);

}  // namespace linli::flash_sale
