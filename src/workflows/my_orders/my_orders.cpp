#include "workflows/my_orders/my_orders.hpp"

#include <algorithm>

#include "platform/http/routes.hpp"

namespace linli::my_orders {
namespace {

using flash_sale::Ticket;

constexpr std::int64_t default_page_rows = 10;

struct OneOrder {
  OrderId id;
};
BOOST_DESCRIBE_STRUCT(OneOrder, (), (id))

struct Page {
  std::optional<json::Integer<-1'000'000, 1'000'000>> current;  // Below 1 means 1, as on the stock routes.
  std::optional<json::Integer<1, 1'000'000>> size;
};
BOOST_DESCRIBE_STRUCT(Page, (), (current, size))

OrderView view_of_stored(const orders::Order& order) {
  return {order.id, order.voucher_id, order.status, order.pay_value, order.created_at};
}

}  // namespace

Task<Result<OrderView>> Service::find(UserId user, OrderId id) {
  std::exception_ptr redis_outage;
  try {
    for (const Ticket& ticket : co_await sales_.queued_for(user)) {
      if (ticket.order == id) co_return co_await view_of(ticket);
    }
  } catch (const Unavailable&) {
    redis_outage = std::current_exception();
  }
  auto stored = co_await find_stored(id);
  if (!stored) {
    if (redis_outage) std::rethrow_exception(redis_outage);
    // Just after Redis has lost it, a process may still be about to store it, and "failed" must be final.
    co_await sales_.wait_until_settled();
    stored = co_await find_stored(id);
  }
  if (!stored) co_return OrderView{.id = id, .status = orders::Status::failed};
  if (stored->user_id != user) co_return refuse("not_found", "订单不存在", "You have no such order");
  co_return view_of_stored(*stored);
}

Task<std::vector<OrderView>> Service::list(UserId user, std::int64_t page, std::int64_t size) {
  size = std::min(size, max_page_rows_);
  const std::int64_t skip = (std::max<std::int64_t>(page, 1) - 1) * size;
  std::vector<Ticket> queued;
  if (skip == 0) queued = co_await sales_.queued_for(user);
  const auto stored = co_await runtime_.sql.read(
      [&](sql::Connection& db) { return orders::store::newest_of(db, user, skip, size); });

  std::vector<OrderView> views;
  std::ranges::transform(stored, std::back_inserter(views), view_of_stored);
  for (const Ticket& ticket : queued) {
    if (std::ranges::count(stored, ticket.order, &orders::Order::id) == 0) {
      views.push_back(co_await view_of(ticket));
    }
  }
  std::ranges::sort(views, std::greater(), &OrderView::id);
  co_return views;
}

Task<std::optional<orders::Order>> Service::find_stored(OrderId id) {
  return runtime_.sql.read([id](sql::Connection& db) {
    const auto found = orders::store::find_all(db, {id});
    return found.empty() ? std::nullopt : std::optional(found.front());
  });
}

Task<OrderView> Service::view_of(const Ticket& ticket) {
  const auto voucher = co_await vouchers_.find(ticket.voucher);
  co_return OrderView{ticket.order, ticket.voucher, orders::Status::queued,
                      voucher ? std::optional(voucher->pay_value) : std::nullopt, ticket.accepted_at};
}

void add_routes(http::Routes& routes, Service& orders) {
  using http::Access;
  using http::Caller;

  routes.add({"GET", "/voucher-order/{id}", Access::user, "One of my orders; an id found nowhere has failed"},
             [&](const Caller& caller, const OneOrder& in) { return orders.find(*caller.user, in.id); });

  routes.add({"GET", "/voucher-order/of/me", Access::user, "My orders, queued ones included, newest first"},
             [&](const Caller& caller, const Page& in) {
               return orders.list(*caller.user, in.current ? in.current->value : 1,
                                  in.size ? in.size->value : default_page_rows);
             });
}

}  // namespace linli::my_orders
