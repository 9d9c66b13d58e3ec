#include "admin/desk/search.hpp"

#include <map>

#include "core/fold.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "people/accounts/store.hpp"
#include "trade/orders/store.hpp"
#include "trade/payments/store.hpp"

namespace linli::desk {
namespace {

constexpr std::size_t fewest_digits = 4;
constexpr std::size_t most_people = 20;

// At the till, a code stands for all its buyer's orders of that voucher, so another may have been used by it.
std::vector<orders::Order> used_beside(sql::Connection& db, const orders::Order& order) {
  auto others = orders::store::newest_of(db, order.user_id, {orders::Status::paid, orders::Status::used},
                                         order.voucher_id, {0, 20});
  std::erase_if(others, [](const orders::Order& other) { return other.visits == 0; });
  return others;
}

std::vector<orders::Order> orders_named(sql::Connection& db, const std::string& text) {
  std::vector<OrderId> ids;
  if (const auto number = parse_integer(text)) ids.push_back({*number});
  if (const auto by_code = orders::store::find_by_code(db, text)) {
    ids.push_back(*by_code);
    for (const orders::Order& other : used_beside(db, orders::store::find(db, *by_code).value()))
      ids.push_back(other.id);
  }
  for (const PaymentId payment : payments::store::known_as(db, text)) {
    for (const payments::Line& line : payments::store::lines_of(db, payment)) ids.push_back(line.order_id);
  }
  return orders::store::find_all(db, distinct(ids));
}

}  // namespace

Result<Matches> search(sql::Connection& db, std::string_view text) {
  // An export puts an apostrophe before a long number, and WeChat's bill a backtick.
  std::string bare = ungroup(text);
  bare.erase(0, bare.find_first_not_of("'`"));
  const std::string digits = accounts::normalise_phone(text).value_or(bare);

  std::map<UserId, std::vector<OrderId>> found;
  for (const orders::Order& order : orders_named(db, bare)) found[order.user_id].push_back(order.id);
  if (found.empty() && digits.size() < fewest_digits)
    return refuse_field("q", "至少要有 4 位", "must have at least 4 digits");
  Matches matches;
  if (digits.size() >= fewest_digits && digits.find_first_not_of("0123456789") == std::string::npos) {
    auto people = accounts::store::with_phone_ending(db, digits, most_people + 1);
    matches.has_more = people.size() > most_people;
    people.resize(std::min(people.size(), most_people));
    for (const UserId person : people) found.try_emplace(person);
  }

  for (auto& [user, order_ids] : found) {
    // An order outlives its buyer's account.
    const auto listed = accounts::listed_with(db, {user.value});
    matches.people.push_back(
        {listed.empty() ? accounts::Listed{.id = user} : listed.front(), std::move(order_ids)});
  }
  return matches;
}

}  // namespace linli::desk
