#pragma once

#include "core/ids.hpp"
#include "core/turns.hpp"
#include "platform/sql/pool.hpp"

namespace linli {

// For SQL that may read much: tables, statistics and exports. It has connections of its own, so it never
// takes those of ordinary requests, and people take turns on them. Thread-safe.
class Reports {
  template <class Job>
  using ResultOf = std::invoke_result_t<Job&, sql::Connection&>;

 public:
  Reports(sql::Address address, sql::PoolOptions options, std::size_t max_jobs_each)
      : pool_(std::move(address), options), turns_(max_jobs_each) {}

  // As the pool's functions of these names. The job gives a Result.
  template <class Job>
  Task<ResultOf<Job>> read(UserId reader, Job job) {
    return in_turn(reader, pool_.read(std::move(job)));
  }

  template <class Job>
  Task<ResultOf<Job>> autocommit(UserId reader, Job job) {
    return in_turn(reader, pool_.autocommit(std::move(job)));
  }

  Workload workload() const { return pool_.workload(); }

 private:
  template <class T>
  Task<T> in_turn(UserId reader, Task<T> job) {
    const Turns::Turn turn = co_await turns_.wait_for(reader.value);
    if (!turn) co_return too_many_reports();
    co_return co_await std::move(job);
  }
  static std::unexpected<Refusal> too_many_reports() {
    return refuse("too_many_requests", "同时进行的查询或导出太多，请稍后再试",
                  "You have too many reports or exports under way; try again shortly",
                  Refusal::Kind::flooding);
  }

  sql::Pool pool_;
  Turns turns_;
};

}  // namespace linli
