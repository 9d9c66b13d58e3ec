#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>

#include "core/async.hpp"
#include "core/ids.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::likes {

// Opens blogs for likes under a new epoch, then copies their likers from MySQL to Redis. Blogs that are asked
// for while a load is under way go together in the next, and share its round trips and its commit.
class Loader {
 public:
  explicit Loader(Runtime runtime) : runtime_(runtime) {}

  // It skips a blog that another is opening. The likers of a much-liked blog follow later, or, while
  // another such blog is being copied, only after a later call. Returns false if the blog does not exist.
  Task<bool> load(BlogId blog);
  void load_soon(const std::vector<BlogId>& blogs);

 private:
  struct Round {
    std::set<BlogId> blogs;
    SharedResult<std::set<BlogId>> existing;
  };
  using Epochs = std::map<BlogId, std::int64_t>;

  std::shared_ptr<Round> join(BlogId blog);
  Task<> run_rounds();
  Task<std::set<BlogId>> run_round(const Round& round);
  // Returns those whose likers are not all in Redis.
  Task<Epochs> open(std::vector<BlogId> blogs);
  Task<> copy_large(Epochs blog);
  Task<> copy(Epochs blogs);
  redis::ScriptCall step(BlogId blog, Millis lifetime, const redis::Command& arguments) const;

  Runtime runtime_;
  std::deque<std::shared_ptr<Round>> waiting_;
  bool is_running_ = false;
  bool is_copying_large_ = false;
};

}  // namespace linli::likes
