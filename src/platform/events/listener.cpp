#include "platform/events/listener.hpp"

#include "core/log.hpp"
#include "platform/events/dead_letter.hpp"
#include "platform/sql/pool.hpp"

namespace linli::events {
namespace {

constexpr std::size_t max_batch = 1000;

Task<> park(sql::Pool& sql, const Listener& listener, const std::string& event, const std::string& reason) {
  log::error("parked the {} event '{}' in the table dead_letter: {}", listener.name, event, reason);
  co_await sql.transaction([&](sql::Connection& db) { dead_letter::add(db, listener.name, event, reason); });
  if (!listener.on_parked) co_return;
  try {
    co_await listener.on_parked(event);
  } catch (const Unavailable&) {
    throw;
  } catch (const std::exception& error) {
    log::error("could not follow up a parked {} event: {}", listener.name, error.what());
  }
}

}  // namespace

Task<> deliver(sql::Pool& sql, const Listener& listener, std::span<const std::string> events) {
  for (; events.size() > max_batch; events = events.subspan(max_batch)) {
    co_await deliver(sql, listener, events.first(max_batch));
  }
  if (events.empty()) co_return;

  std::string reason;
  try {
    co_return co_await listener.handle(events);
  } catch (const Unavailable&) {
    throw;
  } catch (const std::exception& error) {
    reason = error.what();
  }
  if (events.size() == 1) co_return co_await park(sql, listener, events.front(), reason);
  co_await deliver(sql, listener, events.first(events.size() / 2));
  co_await deliver(sql, listener, events.subspan(events.size() / 2));
}

std::set<std::string> names_of(const std::vector<Listener>& listeners) {
  std::set<std::string> names;
  for (const Listener& listener : listeners) names.insert(listener.name);
  return names;
}

Task<> deliver_by_name(sql::Pool& sql, const std::vector<Listener>& listeners, std::string name,
                       std::span<const std::string> events) {
  std::exception_ptr outage;
  for (const Listener& listener : listeners) {
    if (listener.name != name) continue;
    try {
      co_await deliver(sql, listener, events);
    } catch (const Unavailable&) {
      outage = std::current_exception();
    }
  }
  if (outage) std::rethrow_exception(outage);
}

}  // namespace linli::events
