#pragma once

#include "common/views/service.hpp"
#include "discovery/search/hot_terms.hpp"
#include "discovery/trending/service.hpp"
#include "platform/jobs/job.hpp"

namespace linli::demo {

// Invented guests who look at shops, read blogs and search, so that the lists and charts have something to
// show. They are few, so that someone who tries the demo can outdo them.
class PassersBy {
 public:
  // It flushes these services, so nothing else may make notes in them.
  PassersBy(Runtime runtime, views::Service& views, trending::Service& trending, search::HotTerms& hot_terms);

  // Lets them come, if they have not in this half hour. The first time, they also make up a past.
  Task<> keep_coming() { return job_.run_if_due(runtime_.clock.now()); }

 private:
  Task<> come(Time due);
  Task<> browse(Time time, int guests, bool counts_as_trending);

  Runtime runtime_;
  views::Service& views_;
  trending::Service& trending_;
  search::HotTerms& hot_terms_;
  jobs::Job job_;
};

// Subscriptions, announcements and open lotteries, within the transaction that fills the demo.
void insert_shop_news(sql::Connection& db, Time now);

}  // namespace linli::demo
