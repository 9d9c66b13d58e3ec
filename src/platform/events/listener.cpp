#include "platform/events/topic.hpp"

#include "core/log.hpp"
#include "platform/sql/pool.hpp"

namespace linli::events {
namespace {

constexpr std::size_t max_batch = 1000;

Task<> park(sql::Pool& sql, const Topic& topic, const std::string& event, const std::string& reason) {
  log::error("parked the {} event '{}' in the table dead_letter: {}", topic.name, event, reason);
  // The columns are binary, so that not even broken UTF-8 can keep an event from being parked.
  co_await sql.transaction([&](sql::Connection& db) {
    db.execute(
        "INSERT IGNORE INTO dead_letter (topic, digest, payload, reason) VALUES (?, UNHEX(SHA2(?, 256)), ?, ?)",
        topic.name, event, event, reason);
  });
  if (!topic.on_parked) co_return;
  try {
    co_await topic.on_parked(event);
  } catch (const Unavailable&) {
    throw;
  } catch (const std::exception& error) {
    log::error("could not follow up a parked {} event: {}", topic.name, error.what());
  }
}

}  // namespace

Task<> deliver(sql::Pool& sql, const Topic& topic, std::span<const std::string> events) {
  for (; events.size() > max_batch; events = events.subspan(max_batch)) {
    co_await deliver(sql, topic, events.first(max_batch));
  }
  if (events.empty()) co_return;

  std::string reason;
  try {
    co_return co_await topic.handle(events);
  } catch (const Unavailable&) {
    throw;
  } catch (const std::exception& error) {
    reason = error.what();
  }
  if (events.size() == 1) co_return co_await park(sql, topic, events.front(), reason);
  co_await deliver(sql, topic, events.first(events.size() / 2));
  co_await deliver(sql, topic, events.subspan(events.size() / 2));
}

std::set<std::string> names_of(const std::vector<Topic>& topics) {
  std::set<std::string> names;
  for (const Topic& topic : topics) names.insert(topic.name);
  return names;
}

Task<> deliver_by_name(sql::Pool& sql, const std::vector<Topic>& topics, std::string name,
                       std::span<const std::string> events) {
  std::exception_ptr outage;
  for (const Topic& topic : topics) {
    if (topic.name != name) continue;
    try {
      co_await deliver(sql, topic, events);
    } catch (const Unavailable&) {
      outage = std::current_exception();
    }
  }
  if (outage) std::rethrow_exception(outage);
}

}  // namespace linli::events
