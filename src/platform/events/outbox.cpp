#include "platform/events/outbox.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/lists.hpp"
#include "core/log.hpp"
#include "core/task_group.hpp"
#include "core/text.hpp"
#include "platform/events/broker.hpp"
#include "platform/sql/pool.hpp"

namespace linli::events {
namespace {

struct Claimed {
  std::int64_t id = 0;
  std::string entry_id;
  std::string payload;
};
BOOST_DESCRIBE_STRUCT(Claimed, (), (id, entry_id, payload))

// A row's id is given out again after a restore, while the broker may still have the earlier row's message.
const std::string entry_id_column = "CONCAT(id, '@', first_due_at)";
// Scanning a short table instead would wait for the rows of other topics and transactions.
const std::string outbox_by_id = "outbox FORCE INDEX (PRIMARY)";

// How long the events of a process that died, or of a message that was lost, stay hidden.
constexpr int claim_seconds = 5;
constexpr Millis outbox_pause{50};
constexpr Millis longest_lane_backoff{1000};

void hide(sql::Connection& db, const std::vector<Claimed>& events, int seconds) {
  const auto ids = list_of(events, &Claimed::id);
  db.execute("UPDATE " + outbox_by_id + " SET due_at = NOW(3) + INTERVAL ? SECOND WHERE id" + sql::in(ids),
             seconds, ids);
}

// By the time that they are due, so a batch that failed goes behind the rest of its topic.
std::vector<Claimed> claim(sql::Connection& db, const std::string& topic) {
  auto events = db.query<Claimed>(
      "SELECT id, " + entry_id_column +
          ", payload FROM outbox FORCE INDEX (due_by_topic) WHERE topic = ? AND due_at <= NOW(3) ORDER BY due_at, id LIMIT 200 FOR UPDATE SKIP LOCKED",
      topic);
  if (!events.empty()) hide(db, events, claim_seconds);
  return events;
}

Entry entry_of(const Claimed& event) {
  return {.source = std::string(outbox_source), .id = event.entry_id, .events = event.payload};
}

}  // namespace

void publish_text(sql::Connection& db, std::string_view topic, std::string_view event,
                  std::chrono::seconds delay) {
  db.execute(
      "INSERT INTO outbox (topic, payload, due_at, first_due_at) VALUES (?, ?, NOW(3) + INTERVAL ? SECOND, due_at)",
      topic, event, delay.count());
}

void publish_texts(sql::Connection& db, std::string_view topic, const std::vector<std::string>& events) {
  for (const auto run : sql::runs_of(events)) {
    std::vector<std::string> values;
    for (const std::string& event : run) values.insert(values.end(), {std::string(topic), event});
    db.execute("INSERT INTO outbox (topic, payload) VALUES " + sql::placeholders(run.size(), 2), values);
  }
}

Backlog backlog_in_outbox(sql::Connection& db) {
  return {*db.query_one<std::int64_t>("SELECT COUNT(*) FROM outbox"),
          *db.query_one<std::optional<Time>>("SELECT MIN(first_due_at) FROM outbox")};
}

std::vector<std::string> undelivered_texts(sql::Connection& db, std::string_view topic) {
  return db.query<std::string>("SELECT payload FROM outbox WHERE topic = ? ORDER BY id LIMIT 1000", topic);
}

Task<> remove_from_outbox(sql::Pool& sql, const std::vector<std::string>& entry_ids) {
  co_await sql.transaction([&](sql::Connection& db) {
    for (const auto run : sql::runs_of(entry_ids)) {
      const auto ids = list_of(run, [](const std::string& entry_id) {
        return parse_integer(split(entry_id, "@").front()).value_or(0);
      });
      db.execute(fmt::format("DELETE outbox FROM {0} WHERE id IN ({2}) AND {1} IN ({2})", outbox_by_id,
                             entry_id_column, sql::placeholders(run.size())),
                 ids, run);
    }
  });
}

Outbox::Outbox(sql::Pool& sql, std::vector<Listener> listeners, Broker* broker)
    : sql_(sql), listeners_(std::move(listeners)), broker_(broker) {}

Task<bool> Outbox::deliver_some() {
  bool got_further = false;
  std::exception_ptr outage;
  for (const std::string& topic : co_await due_topics()) {
    try {
      if (co_await deliver_batch(topic)) got_further = true;
    } catch (const Unavailable&) {
      outage = std::current_exception();
    }
  }
  if (outage && !got_further) std::rethrow_exception(outage);
  co_return got_further;
}

void Outbox::keep_delivering(TaskGroup& tasks) {
  tasks.repeat("looking for events", outbox_pause, [this, &tasks] { return start_lanes(tasks); });
}

// Topics that only a newer program knows are left for it.
Task<std::vector<std::string>> Outbox::due_topics() {
  auto due = co_await sql_.read([](sql::Connection& db) {
    return db.query<std::string>("SELECT topic FROM outbox GROUP BY topic HAVING MIN(due_at) <= NOW(3)");
  });
  std::erase_if(due, [this](const std::string& name) {
    return std::ranges::count(listeners_, name, &Listener::name) == 0;
  });
  co_return due;
}

Task<> Outbox::start_lanes(TaskGroup& tasks) {
  for (const std::string& topic : co_await due_topics()) {
    if (!std::exchange(lanes_[topic].is_busy, true)) tasks.spawn(run_lane(tasks, topic));
  }
}

Task<> Outbox::run_lane(TaskGroup& tasks, std::string topic) {
  Lane& lane = lanes_.at(topic);
  try {
    while (!tasks.stopping() && co_await deliver_batch(topic)) {
      if (std::exchange(lane.backoff, Millis{0}) > Millis{0})
        log::info("delivering {} events works again", topic);
    }
  } catch (const std::exception& error) {
    if (lane.backoff == Millis{0})
      log::warn("delivering {} events failed and will retry: {}", topic, error.what());
    lane.backoff = std::clamp(lane.backoff * 2, outbox_pause, longest_lane_backoff);
  }
  if (lane.backoff > Millis{0}) co_await tasks.rest(lane.backoff);
  lane.is_busy = false;
}

Task<bool> Outbox::deliver_batch(const std::string& topic) {
  Queue* queue = broker_ != nullptr ? &broker_->queue_of(topic) : nullptr;
  // Rows fall due again while their messages wait, and would fill the broker with copies.
  if (queue != nullptr && co_await queue->is_backed_up()) co_return false;
  const auto claimed = co_await sql_.transaction([&](sql::Connection& db) { return claim(db, topic); });
  if (claimed.empty()) co_return false;

  std::exception_ptr outage;
  try {
    if (queue != nullptr) {
      co_await queue->send(list_of(claimed, entry_of));
    } else {
      co_await deliver_by_name(sql_, listeners_, topic, list_of(claimed, &Claimed::payload));
      co_await remove_from_outbox(sql_, list_of(claimed, &Claimed::entry_id));
    }
    co_return true;
  } catch (const Unavailable&) {
    outage = std::current_exception();
  }
  co_await best_effort(sql_.transaction([&](sql::Connection& db) { hide(db, claimed, 0); }));
  std::rethrow_exception(outage);
}

}  // namespace linli::events
