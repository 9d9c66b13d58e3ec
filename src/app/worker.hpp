#pragma once

#include "app/site.hpp"
#include "core/event_loop.hpp"
#include "people/accounts/service.hpp"
#include "people/check_ins/service.hpp"
#include "social/comments/service.hpp"
#include "trade/flash_sale/service.hpp"
#include "social/lotteries/service.hpp"
#include "social/reviews/service.hpp"
#include "social/subscriptions/service.hpp"
#include "platform/events/outbox.hpp"
#include "social/blogs/hot_ranking.hpp"
#include "trade/checkout/service.hpp"
#include "admin/dead_letters/service.hpp"
#include "discovery/search/service.hpp"
#include "social/feed/service.hpp"
#include "discovery/for_you/service.hpp"
#include "admin/moderation/service.hpp"
#include "trade/orders/my_orders.hpp"
#include "admin/personal_data/service.hpp"
#include "trade/vouchers/offers.hpp"
#include "trade/orders/service.hpp"

namespace linli::app {

// One thread, with its own Redis connection and its own copy of every service. This is the one place where
// services are built. Use them only through loop.run(), or from tasks on the loop.
struct Worker {
  // Throws SetupError if Redis does not answer, or is another site's.
  // With a broker, its streams and its outbox are relayed there.
  explicit Worker(Site& site, events::Broker* broker = nullptr);
  ~Worker();

  EventLoop loop;
  TaskGroup tasks{loop.executor()};
  redis::Client redis;
  const Runtime runtime;
  ids::Generator order_ids;

  pictures::Service pictures;
  accounts::Logins logins;
  accounts::People people{runtime};
  accounts::Service accounts;
  views::Service views;
  trending::Service trending{runtime};
  search::HotTerms hot_terms;
  shops::Service shops{runtime};
  vouchers::Service vouchers{runtime};
  flash_sale::Service sales{runtime, shops, vouchers, order_ids};
  likes::Service likes{runtime};
  blogs::Service blogs;
  comments::Service comments;
  follows::Service follows{runtime, people};
  check_ins::Service check_ins;
  reviews::Service reviews;
  subscriptions::Service subscriptions{runtime, shops};
  lotteries::Service lotteries{runtime, order_ids};
  checkout::Service checkout{runtime, shops, vouchers, order_ids};
  trade::Service trade;
  trade::Till till{runtime, shops};
  my_orders::Service my_orders{runtime, shops, vouchers, sales};
  shop_offers::Service offers{runtime, shops, vouchers, sales};
  blog_pages::Service blog_pages;
  blog_pages::HotRanking hot_ranking{runtime, likes, blog_pages};
  feed::Service feed;
  discovery::Service discovery{runtime, shops, blogs, blog_pages, trending, hot_terms};
  for_you::Service for_you{runtime, blogs, blog_pages};
  moderation::Service moderation{runtime, logins, blogs, likes, shops};
  personal_data::Service personal_data;

  const std::vector<events::Topic> topics;
  dead_letters::Service dead_letters{runtime, topics};
  events::Outbox outbox;

  Task<> empty_outbox();
  // Takes the views and searches that this thread has noted to Redis.
  Task<> flush_notes();
};

}  // namespace linli::app
