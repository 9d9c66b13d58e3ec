#include "app/node.hpp"

#include "app/api.hpp"
#include "core/log.hpp"
#include "workflows/demo/demo.hpp"

namespace linli::app {
namespace {

constexpr Millis outbox_pause{200};
constexpr Millis demo_pause{2000};

std::size_t thread_count(const Settings& settings) {
  // The other half is for Redis, MySQL and the background work, which usually share the machine.
  return settings.threads > 0 ? settings.threads : std::max(1U, std::thread::hardware_concurrency() / 2);
}

Task<> start_background_work(Worker& worker, const Settings& settings) {
  if (settings.demo) {
    co_await demo::seed(worker.runtime);
    co_await demo::keep_sales_running(worker.runtime, worker.sales);
    worker.tasks.repeat("keeping the demo's sales running", demo_pause,
                        [&worker] { return demo::keep_sales_running(worker.runtime, worker.sales); });
  } else if (co_await demo::is_demo(worker.runtime.sql)) {
    log::warn(
        "this database holds the demo's data and its admin; give a real site its own --data or --mysql");
  }
  worker.tasks.repeat("delivering events", outbox_pause, [&worker] { return worker.empty_outbox(); });
  worker.sales.start_background_work(std::chrono::seconds{settings.audit_interval_seconds});
}

}  // namespace

Node::Node(Site& site, http::Listener& listener)
    : listener_(listener), background_(std::make_unique<Worker>(site)) {
  background_->loop.run(start_background_work(*background_, site.settings));
  const std::size_t threads = thread_count(site.settings);
  std::vector<http::Server*> servers;
  while (apis_.size() < threads) {
    servers.push_back(&apis_.emplace_back(std::make_unique<Api>(site, threads))->server());
  }
  listener_.start(std::move(servers));
}

Node::~Node() {
  listener_.stop();
  apis_.clear();
  background_->loop.run(background_->tasks.stop());
  try {
    background_->loop.run(background_->sales.store_remaining_orders());
  } catch (const std::exception& error) {
    log::warn("any orders still queued stay in Redis until the next start: {}", error.what());
  }
}

}  // namespace linli::app
