#pragma once

#include <boost/unordered/unordered_flat_set.hpp>

#include "common/views/model.hpp"
#include "core/memo.hpp"
#include "discovery/trending/model.hpp"
#include "platform/cache/cache.hpp"
#include "platform/jobs/job.hpp"
#include "platform/runtime/runtime.hpp"
#include "social/blogs/read_counter.hpp"

// Blogs by how many people have read them lately. docs/discovery.md defines the windows.
namespace linli::trending {

class Service : public blogs::ReadCounter {
 public:
  // More than a list shows, since blogs can go after they were ranked.
  static constexpr std::int64_t places_kept = 50;

  explicit Service(Runtime runtime);

  // It only makes a note on this thread.
  void note(BlogId blog, views::Visitor visitor) override {
    if (visits_.size() < views::max_gathered) visits_.emplace(blog.value, visitor.value);
  }
  // Takes the notes to Redis, as visits of that time.
  Task<> flush(Time time);

  // Drops the record of what a person has read. The counts of past hours stay.
  Task<> forget(UserId user);

  // Among equals, the newest blog first.
  Task<Ranking> top(Window window);

  // Slides the live window, and ranks the other two if the hour has turned.
  Task<> keep_up();

 private:
  Task<Ranking> slide();
  Task<> rank(Time due);

  Runtime runtime_;
  boost::unordered_flat_set<std::pair<std::int64_t, std::int64_t>> visits_;
  Memo<Ranking> live_{views::flush_pause};
  cache::Cache ranked_;
  jobs::Job hourly_;
};

}  // namespace linli::trending
