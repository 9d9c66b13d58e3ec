#include "workflows/my_orders/my_orders.hpp"

#include <algorithm>

#include "platform/http/routes.hpp"

namespace linli::my_orders {
namespace {

using flash_sale::Ticket;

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

Task<std::vector<OrderView>> Service::list(UserId user, http::Paging paging) {
  const Page page = runtime_.page(paging);
  const std::vector<Ticket> tickets = co_await sales_.queued_for(user);
  std::vector<Ticket> queued;
  const auto stored = co_await runtime_.sql.read([&](sql::Connection& db) {
    // The queued orders head the list. Those stored meanwhile are taken from MySQL.
    queued = tickets;
    for (const orders::Order& order : orders::store::find_all(db, list_of(tickets, &Ticket::order))) {
      std::erase_if(queued, [&](const Ticket& ticket) { return ticket.order == order.id; });
    }
    return orders::store::newest_of(db, user, std::max<std::int64_t>(0, page.skip - std::ssize(queued)),
                                    page.count);
  });
  std::ranges::sort(queued, std::greater(), &Ticket::order);

  std::vector<OrderView> views;
  for (const Ticket& ticket : page.of(queued)) views.push_back(co_await view_of(ticket));
  for (const orders::Order& order : stored) {
    const bool listed = std::ranges::count(queued, order.id, &Ticket::order) > 0;
    if (!listed && std::ssize(views) < page.count) views.push_back(view_of_stored(order));
  }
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

  routes.add(
      {"GET", "/voucher-order/{id}", Access::user, "One of my orders; an id found nowhere has failed"},
      [&](const Caller& caller, const http::One<OrderId>& in) { return orders.find(*caller.user, in.id); });

  routes.add({"GET", "/voucher-order/of/me", Access::user, "My orders, queued ones included, newest first"},
             [&](const Caller& caller, const http::Paging& in) { return orders.list(*caller.user, in); });
}

}  // namespace linli::my_orders
