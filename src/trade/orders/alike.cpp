#include "trade/orders/alike.hpp"

#include <algorithm>

#include "core/lists.hpp"
#include "trade/vouchers/branches.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::orders {

namespace {

// A branch that has closed or merged since is no difference between two purchases.
void name_present_branches(sql::Connection& db, vouchers::Terms& terms) {
  terms.shop_ids = list_of(branches_in_business(db, terms, terms.shop_id), &shops::Shop::id);
  terms.shop_id = {};
}

}  // namespace

std::vector<Order> alike_among(sql::Connection& db, std::vector<Order> usable, const Order& shown, Time now) {
  if (is_usable(shown.status) && std::ranges::count(usable, shown.id, &Order::id) == 0)
    usable.push_back(shown);
  auto revisions = list_of(usable, &Order::bought);
  revisions.push_back(shown.bought());
  auto terms = vouchers::store::terms_at(db, distinct(std::move(revisions)));
  if (terms.size() > 1) {
    for (auto& [revision, promised] : terms) name_present_branches(db, promised);
  }
  std::erase_if(usable, [&](const Order& order) {
    return order.is_overdue(now) || order.pay_value != shown.pay_value ||
           !promise_the_same(terms.at(order.bought()), terms.at(shown.bought()));
  });
  const bool is_card = terms.at(shown.bought()).uses.has_value();
  std::ranges::sort(usable, {}, [&](const Order& order) {
    const bool is_shown = order.id == shown.id;
    return std::tuple(!(is_card && is_shown), order.due_at.value_or(Time::max()), -order.visits, is_shown,
                      order.id);
  });
  return usable;
}

std::int64_t uses_left(const std::vector<Order>& orders, const vouchers::Terms& terms) {
  std::int64_t sum = 0;
  for (const Order& order : orders) sum += uses_left(order, terms);
  return sum;
}

}  // namespace linli::orders
