#include "app/node.hpp"

#include "app/api.hpp"
#include "app/pairing.hpp"
#include "app/retention.hpp"
#include "core/log.hpp"
#include "social/subscriptions/reminders.hpp"
#include "platform/events/broker.hpp"
#include "tools/demo/demo.hpp"
#include "tools/demo/passers_by.hpp"

namespace linli::app {
namespace {

constexpr Millis likes_pause{50};
constexpr Millis pictures_pause{100};
constexpr Millis refill_pause{250};
constexpr Millis trade_pause{500};
constexpr Millis longest_sweep_pause = std::chrono::minutes{10};
constexpr Millis retention_pause = std::chrono::minutes{1};
constexpr Millis demo_pause{2000};
constexpr Millis schedule_pause{1000};

std::size_t thread_count(const Settings& settings) {
  // The other half is for Redis, MySQL and the background work, which usually share the machine.
  return settings.threads > 0 ? settings.threads : std::max(1U, std::thread::hardware_concurrency() / 2);
}

Task<> store_likes(Worker& worker) {
  // After a small batch, a pause makes the next one larger and so cheaper per like.
  constexpr std::size_t worthwhile_batch = 200;
  while (co_await worker.likes.store_some() >= worthwhile_batch && !worker.tasks.stopping()) {
  }
}

Task<> send_reminders(const Runtime& runtime) {
  const auto send_some = [&](sql::Connection& db) {
    return subscriptions::reminders::send_some(db, runtime.clock.now());
  };
  while (!runtime.tasks.stopping() && co_await runtime.sql.transaction(send_some)) {
  }
}

Task<> start_demo(Worker& worker) {
  co_await demo::seed(worker.runtime);
  co_await demo::keep_sales_running(worker.runtime, worker.sales);
  const auto passers_by =
      std::make_shared<demo::PassersBy>(worker.runtime, worker.views, worker.trending, worker.hot_terms);
  co_await passers_by->keep_coming();
  co_await worker.trending.keep_up();
  if (worker.runtime.broker == nullptr) co_await worker.empty_outbox();  // The first search finds everything.
  worker.tasks.repeat("keeping the demo's sales running", demo_pause,
                      [&worker] { return demo::keep_sales_running(worker.runtime, worker.sales); });
  worker.tasks.repeat("sending the demo's visitors", demo_pause,
                      [passers_by] { return passers_by->keep_coming(); });
}

std::unique_ptr<events::Broker> open_broker(Site& site) {
  if (site.settings.amqp.empty() || site.settings.role == "http") return nullptr;
  return std::make_unique<events::Broker>(amqp::Address::parse(site.settings.amqp),
                                          fmt::format("linli.{:.8}.", site.id), site.sql);
}

Task<> prepare_site(Worker& worker, const Site& site) {
  const Settings& settings = site.settings;
  for (const std::string& complaint :
       (co_await unsafe_redis_settings(worker.redis)).value_or(std::vector<std::string>()))
    log::warn("{}", complaint);
  const auto time_to_pay = site.bank.provider
                               ? std::optional<Millis>(std::chrono::seconds{settings.payment_timeout_seconds})
                               : std::nullopt;
  co_await worker.runtime.sql.transaction(
      [&](sql::Connection& db) { orders::store::set_time_to_pay(db, time_to_pay); });
  if (settings.demo) {
    co_await start_demo(worker);
  } else if (co_await demo::is_demo(worker.runtime.sql)) {
    log::warn(
        "this database holds the demo's data and its admin; give a real site its own --data or --mysql");
  }
}

Task<> start_background_work(Worker& worker, const Site& site) {
  const Settings& settings = site.settings;
  if (events::Broker* broker = worker.runtime.broker)
    broker->keep_delivering(worker.tasks, worker.redis, worker.topics);
  worker.outbox.keep_delivering(worker.tasks);
  worker.tasks.repeat("storing likes", likes_pause, [&worker] { return store_likes(worker); });
  worker.tasks.repeat("expiring orders", trade_pause, [&worker] { return worker.trade.expire_orders(); });
  worker.tasks.repeat("checking payments", trade_pause,
                      [&worker] { return worker.trade.treasury().check_due_payments(); });
  worker.tasks.repeat("ranking blogs", schedule_pause, [&worker] { return worker.trending.keep_up(); });
  worker.tasks.repeat("drawing lotteries", schedule_pause, [&worker] { return worker.lotteries.draw_due(); });
  worker.tasks.repeat("sending reminders", schedule_pause,
                      [&worker] { return send_reminders(worker.runtime); });
  worker.tasks.repeat("erasing deleted accounts", schedule_pause,
                      [&worker] { return worker.personal_data.erase_leavers(); });
  worker.tasks.repeat("removing expired rows", retention_pause,
                      [&worker, &settings] { return remove_expired_rows(worker.runtime, settings); });
  worker.tasks.repeat("keeping banned people out", refill_pause,
                      [&worker] { return worker.logins.sweep_if_needed(); });
  worker.tasks.repeat("indexing the shops", refill_pause,
                      [&worker] { return worker.shops.rebuild_index_if_needed(); });
  worker.tasks.repeat("sending a heartbeat", heartbeat_pause,
                      [&worker] { return send_heartbeat(worker.redis); });
  worker.tasks.repeat("marking Redis as this site's", refill_pause,
                      [&] { return claim_redis(worker.redis, site.id); });
  worker.tasks.repeat("withholding pictures", pictures_pause,
                      [&worker] { return worker.pictures.move_files(); });
  worker.tasks.repeat(
      "sweeping unused uploads",
      std::min<Millis>(longest_sweep_pause, std::chrono::seconds{settings.unused_upload_seconds}),
      [&worker] { return worker.pictures.sweep(); });
  worker.sales.start_background_work(std::chrono::seconds{settings.audit_interval_seconds});
  co_return;
}

}  // namespace

Node::Node(Site& site, http::Listener& listener)
    : listener_(listener),
      broker_(open_broker(site)),
      background_(std::make_unique<Worker>(site, broker_.get())) {
  background_->loop.run(prepare_site(*background_, site));
  if (site.settings.role == "http") {
    background_.reset();
  } else {
    background_->loop.run(start_background_work(*background_, site));
  }
  const std::size_t threads = site.settings.role == "background" ? 1 : thread_count(site.settings);
  std::vector<http::Server*> servers;
  while (apis_.size() < threads) {
    servers.push_back(&apis_.emplace_back(std::make_unique<Api>(site, threads))->server());
  }
  listener_.start(std::move(servers));
}

Node::~Node() {
  listener_.stop();
  apis_.clear();
  if (!background_) return;
  background_->loop.run(background_->tasks.stop());
  try {
    background_->loop.run(background_->sales.store_remaining_orders());
    background_->loop.run(background_->likes.store_some());
  } catch (const std::exception& error) {
    log::warn("any orders and likes still queued stay in Redis until the next start: {}", error.what());
  }
}

}  // namespace linli::app
