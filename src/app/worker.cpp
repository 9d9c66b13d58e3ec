#include "app/worker.hpp"

#include "app/outside_services.hpp"
#include "app/pairing.hpp"

namespace linli::app {
namespace {

using std::chrono::seconds;

accounts::Options account_options(const Settings& settings) {
  return {.code_lifetime = seconds{settings.code_lifetime_seconds},
          .code_cooldown = seconds{settings.code_cooldown_seconds},
          .codes_per_day = settings.codes_per_phone_per_day,
          .codes_per_address = {settings.codes_per_address_per_hour, std::chrono::hours{1}},
          .sms = {sms_method(settings) == "log" ? 0 : settings.sms_daily_cap, settings.sms_challenge_percent},
          .reveal_codes = settings.demo};
}

pictures::Options picture_options(const Settings& settings, const std::string& site_id) {
  return {.max_bytes = static_cast<std::size_t>(settings.max_picture_bytes),
          .drawing = {.megapixels = settings.max_picture_megapixels,
                      .drawn_bytes = static_cast<std::size_t>(settings.max_stored_picture_bytes),
                      .memory_bytes = static_cast<std::size_t>(settings.max_drawing_megabytes) << 20,
                      .time = seconds{settings.max_drawing_seconds}},
          .uploads_per_day = settings.uploads_per_user_per_day,
          .stored_bytes_per_day = settings.upload_megabytes_per_user_per_day << 20,
          .kept_unused = seconds{settings.unused_upload_seconds},
          .cached_for = seconds{settings.picture_cache_seconds},
          .public_url = without_final_slash(settings.s3_public_url),
          .site_id = site_id};
}

limits::Rate per_day(std::int64_t count) {
  return {count, std::chrono::days{1}};
}

personal_data::Options personal_data_options(const Settings& settings) {
  return {.exports = {settings.exports_per_user_per_hour, std::chrono::hours{1}},
          .phone_hash_lifetime = std::chrono::days{settings.phone_hash_days}};
}

feed::Options feed_options(const Settings& settings) {
  return {.big_author_followers = settings.feed_big_author_followers,
          .active_window = seconds{settings.feed_active_seconds},
          .inbox_length = settings.feed_inbox_length};
}

template <class... Services>
std::vector<events::Topic> topics_of(Services&... services) {
  std::vector<events::Topic> topics;
  (std::ranges::move(services.topics(), std::back_inserter(topics)), ...);
  return topics;
}

}  // namespace

Worker::Worker(Site& site, events::Broker* broker)
    : redis(loop.executor(), site.redis.address, Millis{site.settings.redis_timeout_ms},
            site.settings.redis_wait_replicas),
      runtime{site.clock,
              site.zone,
              site.sql,
              site.reports,
              site.caches,
              redis,
              tasks,
              site.settings.max_page_rows,
              site.settings.max_backlog,
              broker},
      order_ids(redis, "order", site.highest_order_id),
      pictures(runtime, site.studio, picture_options(site.settings, site.id)),
      logins(runtime, seconds{site.settings.login_lifetime_seconds},
             crypto::JwtKeys::parse(site.settings.jwt_keys).value()),
      accounts(runtime, logins, people, site.sms.get(), site.hashing, account_options(site.settings)),
      views(runtime, site.settings.guest_devices_per_address),
      hot_terms(runtime, {.per_day = site.settings.searches_counted_per_day,
                          .per_visitor = site.settings.searches_counted_per_visitor}),
      blogs(runtime, likes, per_day(site.settings.blogs_per_user_per_day)),
      comments(runtime, people, blogs, per_day(site.settings.comments_per_user_per_day)),
      check_ins(runtime, site.settings.make_ups_per_month),
      reviews(runtime, people, shops, per_day(site.settings.reviews_per_user_per_day)),
      trade(runtime, site.bank, sales),
      blog_pages(runtime, people, blogs, likes, views, trending,
                 {Millis{site.settings.blog_deadline_ms}, !site.settings.blog_serial_loading}),
      feed(runtime, blogs, follows, blog_pages, feed_options(site.settings)),
      personal_data(runtime, {accounts, logins, people, trade, sales, likes, trending, hot_terms},
                    personal_data_options(site.settings)),
      topics(topics_of(pictures, logins, people, shops, vouchers, sales, likes, blogs, follows, check_ins,
                       feed, subscriptions)),
      outbox(site.sql, topics, broker) {
  try {
    loop.run(redis.start());
    loop.run(claim_redis(redis, site.id));
  } catch (const std::exception&) {
    loop.run(redis.stop());
    throw;
  }
}

Worker::~Worker() {
  loop.run(tasks.stop());
  loop.run(redis.stop());
}

Task<> Worker::empty_outbox() {
  while (!tasks.stopping() && co_await outbox.deliver_some()) {
  }
}

Task<> Worker::flush_notes() {
  const Time now = runtime.clock.now();
  co_await trending.flush(now);
  co_await hot_terms.flush(now);
  co_await views.flush(now);
}

}  // namespace linli::app
