#pragma once

#include <deque>
#include <memory>
#include <set>

#include "core/async.hpp"
#include "core/ids.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::likes {

// Copies blogs' likers from MySQL to Redis under a new epoch. Blogs that are asked for while a load is under
// way go together in the next, and share its round trips and its commit.
class Loader {
 public:
  explicit Loader(Runtime runtime) : runtime_(runtime) {}

  // It skips a blog that is loaded, or that another is loading, and may leave a large one under way.
  // Returns false if the blog does not exist.
  Task<bool> load(BlogId blog);
  void load_soon(const std::vector<BlogId>& blogs);

 private:
  struct Round {
    std::set<BlogId> blogs;
    SharedResult<std::set<BlogId>> existing;
  };

  std::shared_ptr<Round> join(BlogId blog);
  Task<> run_rounds();
  Task<std::set<BlogId>> run_round(std::vector<BlogId> blogs);
  Task<> copy(std::vector<BlogId> blogs);

  Runtime runtime_;
  std::deque<std::shared_ptr<Round>> waiting_;
  bool is_running_ = false;
};

}  // namespace linli::likes
