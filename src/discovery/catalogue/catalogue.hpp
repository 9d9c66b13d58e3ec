#pragma once

#include <mutex>
#include <shared_mutex>

#include "common/change_log/store.hpp"
#include "core/clock.hpp"
#include "discovery/catalogue/contents.hpp"
#include "platform/sql/pool.hpp"

namespace linli::catalogue {

// A process's copy of the shops and deals. Each reading first takes up what has changed in MySQL, so it is as
// fresh as a query would be. Thread-safe.
class Catalogue {
 public:
  // Searching is done on the threads of that pool, so it takes no time from anything else.
  Catalogue(sql::Pool& pool, const Clock& clock) : pool_(pool), clock_(clock) {}

  // The job takes a connection and the contents, and may be run again.
  template <class Job>
  auto read(Job job) {
    return pool_.read([this, job](sql::Connection& db) {
      catch_up(db);
      const std::shared_lock reading(contents_mutex_);
      return job(db, contents_);
    });
  }

  // So that no searcher has to wait for the first load, or for the changes of a quiet night. Once a day it
  // loads everything anew, which frees the slots of what has gone.
  Task<> keep_fresh();

 private:
  void catch_up(sql::Connection& db);
  Contents load_all(sql::Connection& db) const;
  void replace_contents(Contents fresh, change_log::Stamp stamp);
  void renew_if_old(sql::Connection& db);
  void load_changes(sql::Connection& db, change_log::Stamp after);

  sql::Pool& pool_;
  const Clock& clock_;
  // New readers wait here while one catches up, so a stream of them cannot keep it from the contents.
  std::mutex catching_up_;
  std::optional<change_log::Stamp> seen_;

  Steady::time_point loaded_at_;
  std::shared_mutex contents_mutex_;
  Contents contents_;
};

}  // namespace linli::catalogue
