#include "platform/jobs/job.hpp"

#include "platform/lock/lock.hpp"
#include "platform/sql/connection.hpp"

namespace linli::jobs {

Task<> Job::run_if_due(Time now) {
  const Time due = now - now.time_since_epoch() % period_;
  if (due == known_done_) co_return;
  lock::Lock turn(redis_, tasks_, "{job:" + name_ + "}:lock");
  if (!co_await turn.acquire(Millis{0})) co_return;
  if (!co_await is_done(due)) {
    co_await work_(due);
    co_await sql_.transaction([&](sql::Connection& db) {
      db.execute("INSERT INTO job_run (name, due_at) VALUES (?, ?) ON DUPLICATE KEY UPDATE due_at = ?", name_,
                 due, due);
    });
  }
  known_done_ = due;
  co_await turn.release();
}

// Another machine's clock may be in the next period already. A run further ahead had a wrong clock.
Task<bool> Job::is_done(Time due) {
  return sql_.read([this, due](sql::Connection& db) {
    return db
        .query_one<bool>("SELECT 1 FROM job_run WHERE name = ? AND due_at BETWEEN ? AND ?", name_, due,
                         due + period_)
        .has_value();
  });
}

}  // namespace linli::jobs
