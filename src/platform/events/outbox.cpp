#include "platform/events/outbox.hpp"

#include "core/async.hpp"
#include "platform/sql/pool.hpp"

namespace linli::events {
namespace {

struct Claimed {
  std::int64_t id = 0;
  std::string topic;
  std::string payload;
};
BOOST_DESCRIBE_STRUCT(Claimed, (), (id, topic, payload))

// How long the events of a process that died stay hidden from the others.
constexpr int claim_seconds = 5;

void hide(sql::Connection& db, const std::vector<std::int64_t>& ids, int seconds) {
  db.execute("UPDATE outbox SET due_at = NOW(3) + INTERVAL ? SECOND WHERE id" + sql::in(ids), seconds, ids);
}

std::vector<std::int64_t> ids_of(const std::vector<Claimed>& events) {
  std::vector<std::int64_t> ids;
  ids.reserve(events.size());
  for (const Claimed& event : events) ids.push_back(event.id);
  return ids;
}

// Topics that only a newer program knows are left for it.
std::vector<Claimed> claim(sql::Connection& db, const std::vector<Topic>& topics) {
  std::vector<std::string> names;
  names.reserve(topics.size());
  for (const Topic& topic : topics) names.push_back(topic.name);
  auto events = db.query<Claimed>("SELECT id, topic, payload FROM outbox WHERE due_at <= NOW(3) AND topic" +
                                      sql::in(names) + " ORDER BY id LIMIT 200 FOR UPDATE SKIP LOCKED",
                                  names);
  if (!events.empty()) hide(db, ids_of(events), claim_seconds);
  return events;
}

}  // namespace

void publish(sql::Connection& db, std::string_view topic, std::string_view event) {
  db.execute("INSERT INTO outbox (topic, payload) VALUES (?, ?)", topic, event);
}

void publish_all(sql::Connection& db, std::string_view topic, const std::vector<std::int64_t>& ids) {
  for (const auto run : sql::runs_of(ids)) {
    std::vector<std::string> values;
    for (const std::int64_t id : run) values.insert(values.end(), {std::string(topic), std::to_string(id)});
    db.execute("INSERT INTO outbox (topic, payload) VALUES " + sql::placeholders(run.size(), 2), values);
  }
}

void publish_later(sql::Connection& db, std::string_view topic, std::string_view event,
                   std::chrono::seconds delay) {
  db.execute(
      "INSERT INTO outbox (topic, payload, due_at, first_due_at) VALUES (?, ?, NOW(3) + INTERVAL ? SECOND, due_at)",
      topic, event, delay.count());
}

Backlog backlog_in_outbox(sql::Connection& db) {
  return {*db.query_one<std::int64_t>("SELECT COUNT(*) FROM outbox"),
          *db.query_one<std::optional<Time>>("SELECT MIN(first_due_at) FROM outbox")};
}

std::vector<std::string> undelivered(sql::Connection& db, std::string_view topic) {
  return db.query<std::string>("SELECT payload FROM outbox WHERE topic = ? ORDER BY id LIMIT 1000", topic);
}

Outbox::Outbox(sql::Pool& sql, std::vector<Topic> topics) : sql_(sql), topics_(std::move(topics)) {}

Task<bool> Outbox::deliver_some() {
  const auto claimed = co_await sql_.transaction([this](sql::Connection& db) { return claim(db, topics_); });
  if (claimed.empty()) co_return false;
  const auto ids = ids_of(claimed);

  std::exception_ptr outage;
  try {
    for (const Topic& topic : topics_) {
      std::vector<std::string> events;
      for (const Claimed& event : claimed) {
        if (event.topic == topic.name) events.push_back(event.payload);
      }
      co_await deliver(sql_, topic, events);
    }
  } catch (const Unavailable&) {
    outage = std::current_exception();
  }
  if (outage) {
    co_await best_effort(sql_.transaction([&](sql::Connection& db) { hide(db, ids, 0); }));
    std::rethrow_exception(outage);
  }
  co_await sql_.transaction(
      [&](sql::Connection& db) { db.execute("DELETE FROM outbox WHERE id" + sql::in(ids), ids); });
  co_return true;
}

}  // namespace linli::events
