#pragma once

#include <map>
#include <vector>

#include "trade/flash_sale/auditor.hpp"
#include "trade/flash_sale/box_office.hpp"
#include "trade/flash_sale/restocking.hpp"
#include "trade/flash_sale/store.hpp"
#include "shops/shops/service.hpp"
#include "platform/events/stream_consumer.hpp"
#include "platform/lock/refill.hpp"

// docs/flash-sale.md describes the protocol that the classes of this folder keep between them.
namespace linli::flash_sale {

class Service {
 public:
  Service(Runtime runtime, shops::Service& shops, vouchers::Service& vouchers, ids::Generator& order_ids);

  // Without an actor it is the operator's.
  Task<Result<VoucherId>> publish(std::optional<UserId> actor, NewSale input);
  // These three take a voucher of either kind.
  Task<Result<>> edit(UserId actor, VoucherId id, vouchers::Draft draft);
  Task<Result<>> set_listed(UserId actor, VoucherId id, bool listed);
  Task<Result<>> set_paused(UserId actor, VoucherId id, bool paused);
  Task<Result<>> raise_total(UserId actor, VoucherId id, std::int64_t total);

  Task<Result<OrderId>> buy(VoucherId voucher, UserId user) { return box_office_.buy(voucher, user); }

  // After the commit that ended an order, so that its buyer can try again at once.
  Task<> give_back(orders::Order order);
  Restocking& restocking() { return restocking_; }

  // What buyers can still get: from Redis, or from MySQL for a sale that is not there.
  Task<std::map<VoucherId, Stock>> stock_of(std::vector<VoucherId> vouchers);

  // Read these before the stored orders: an order leaves them only after it has been stored.
  Task<std::vector<Ticket>> queued_for(UserId user) { return bookkeeper_.pending_for({user}); }
  // Before an account is deleted: the sales in which it holds a unit begin to look for its phone.
  Task<> screen_sales_won_by(UserId user);

  Task<events::Backlog> backlog() { return bookkeeper_.backlog(); }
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
  // Also those that a broker holds.
  Task<> store_pending_orders();

  std::vector<events::Topic> topics();

 private:
  using Revise = std::function<Result<vouchers::Voucher>(sql::Connection&, const vouchers::Voucher&)>;

  Task<Result<>> revise(UserId actor, VoucherId id, audit_trail::Action action, Revise change,
                        std::string remark = "");
  Task<> read_live_stock(const std::vector<VoucherId>& vouchers, std::map<VoucherId, Stock>& stock);
  Task<> prepare(VoucherId voucher);
  Task<> on_changed(std::span<const std::string> events);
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
  Restocking restocking_{runtime_};
  events::StreamConsumer consumer_;
  lock::Refill sweep_;
};

void add_routes(http::Routes& routes, Service& sales);

}  // namespace linli::flash_sale
