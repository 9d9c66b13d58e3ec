#include "tools/demo/past_trade.hpp"

#include <random>

#include "people/accounts/model.hpp"
#include "shops/merchants/ownership.hpp"
#include "shops/merchants/store.hpp"
#include "shops/shops/store.hpp"
#include "social/reviews/store.hpp"
#include "tools/demo/neighbourhood.hpp"
#include "trade/orders/steps.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::demo {
namespace {

using std::chrono::days;
using std::chrono::minutes;

// The people before this one can be logged in as, so they start without orders or reviews.
constexpr std::int64_t first_customer = 7;

UserId customer(std::uint64_t number) {
  return {first_customer +
          static_cast<std::int64_t>(number % (neighbourhood().people.size() - first_customer + 1))};
}

void insert_used_orders(sql::Connection& db, const orders::Steps& steps, ShopId shop, std::minstd_rand& dice,
                        Time now) {
  const orders::OrderForm form{terms_of(vouchers::store::listed_at(db, shop, now).front())};
  for (int age = 30; age > 0; --age) {
    for (auto left = 1 + (dice() % 3) + (age < 12 ? 1 : 0); left > 0; --left) {
      const Time bought = now - days{age} - minutes{dice() % 300};
      const OrderId id{(epoch_ms(bought) * 1000) + (shop.value * 10) + static_cast<std::int64_t>(left)};
      const orders::Order order = form.fill_as(orders::Status::unpaid, id, customer(dice()), bought);
      orders::store::try_insert(db, {order});
      const orders::Order paid = steps.advance(db, order, orders::Event::pay, {bought + minutes{1}});
      steps.advance(db, paid, orders::Event::redeem,
                    {bought + minutes{30 + (dice() % 1200)}, posts.front().user_id});
    }
  }
}

std::string last_picture_of(sql::Connection& db, ShopId shop) {
  const std::string pictures = shops::store::find(db, shop).value().images;
  return pictures.substr(pictures.rfind(',') + 1);
}

void insert_reviews(sql::Connection& db, ShopId shop, std::size_t count, std::minstd_rand& dice, Time now) {
  const auto& opinions = neighbourhood().opinions;
  const std::size_t first = dice();
  for (std::size_t i = 0; i < count; ++i) {
    const Opinion& opinion = opinions[(first + i) % opinions.size()];
    const Time written = now - days{(count - i) * 27 / count} + minutes{dice() % 600};
    reviews::store::put(db, shops::store::lock(db, shop).value(),
                        {.shop_id = shop,
                         .user_id = customer(first + i),
                         .stars = opinion.stars,
                         .text = opinion.text,
                         .images = i % 4 == 1 ? last_picture_of(db, shop) : "",
                         .reply = opinion.reply.empty() ? std::nullopt : std::optional(opinion.reply),
                         .create_time = written,
                         .update_time = written});
  }
}

}  // namespace

void insert_past_trade(sql::Connection& db, const orders::Steps& steps, Time now) {
  std::minstd_rand dice;
  for (const staff::Post& post : posts) {
    if (post.role == staff::Role::cashier) {
      merchants::store::add_cashier(db, post.shop_id, post.user_id,
                                    accounts::mask_phone(phone_of(post.user_id)));
    } else {
      merchants::hand_over(db, post.shop_id, post.user_id);
      insert_used_orders(db, steps, post.shop_id, dice, now);
    }
  }
  for (ShopId shop{1}; shop.value <= std::ssize(neighbourhood().shops); ++shop.value) {
    const bool has_staff = std::ranges::count(posts, shop, &staff::Post::shop_id) > 0;
    insert_reviews(db, shop, has_staff ? neighbourhood().opinions.size() : 2 + (dice() % 3), dice, now);
  }
}

}  // namespace linli::demo
