#include "workflows/my_orders/my_orders.hpp"

#include <algorithm>

#include "platform/http/routes.hpp"

namespace linli::my_orders {
namespace {

using flash_sale::Ticket;

OrderView view_of(const orders::Order& order) {
  return {.id = order.id,
          .voucher_id = order.voucher_id,
          .status = order.status,
          .pay_value = order.pay_value,
          .create_time = order.created_at};
}

OrderView view_of(const Ticket& ticket) {
  return {.id = ticket.order,
          .voucher_id = ticket.voucher,
          .status = orders::Status::queued,
          .create_time = ticket.accepted_at};
}

}  // namespace

Task<Result<OrderView>> Service::find(UserId user, OrderId id) {
  std::exception_ptr redis_outage;
  try {
    for (const Ticket& ticket : co_await sales_.queued_for(user)) {
      if (ticket.order == id) co_return (co_await with_terms({view_of(ticket)})).front();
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
  co_return (co_await with_terms({view_of(*stored)})).front();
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
  for (const Ticket& ticket : page.of(queued)) views.push_back(view_of(ticket));
  for (const orders::Order& order : stored) {
    const bool listed = std::ranges::count(queued, order.id, &Ticket::order) > 0;
    if (!listed && std::ssize(views) < page.count) views.push_back(view_of(order));
  }
  co_return co_await with_terms(std::move(views));
}

Task<std::optional<orders::Order>> Service::find_stored(OrderId id) {
  return runtime_.sql.read([id](sql::Connection& db) {
    const auto found = orders::store::find_all(db, {id});
    return found.empty() ? std::nullopt : std::optional(found.front());
  });
}

Task<std::vector<OrderView>> Service::with_terms(std::vector<OrderView> views) {
  try {
    const auto vouchers =
        co_await vouchers_.find_all(list_of(views, [](const OrderView& view) { return *view.voucher_id; }));
    const auto shops =
        co_await shops_.find_all(list_of(vouchers, [](const auto& entry) { return entry.second.shop_id; }));
    for (OrderView& view : views) {
      const auto voucher = vouchers.find(*view.voucher_id);
      if (voucher == vouchers.end()) continue;
      view.pay_value = view.pay_value.value_or(voucher->second.pay_value);
      view.title = voucher->second.title;
      view.shop_id = voucher->second.shop_id;
      if (const auto shop = shops.find(*view.shop_id); shop != shops.end())
        view.shop_name = shop->second.name;
    }
  } catch (const Unavailable&) {  // NOLINT(bugprone-empty-catch): the status is worth telling without them.
  }
  co_return views;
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
