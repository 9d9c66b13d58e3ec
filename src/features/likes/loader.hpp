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
  // For readers, whom MySQL serves meanwhile. It skips a large blog while another is being copied.
  void load_soon(const std::vector<BlogId>& blogs);

 private:
  struct Round {
    std::set<BlogId> blogs;
    std::set<BlogId> awaited;
    SharedResult<std::set<BlogId>> existing;
  };

  std::shared_ptr<Round> join(BlogId blog);
  Task<> run_rounds();
  Task<std::set<BlogId>> run_round(const Round& round);
  Task<> copy_large(BlogId blog, std::shared_ptr<void> held_until_done);
  Task<> copy(std::vector<BlogId> blogs);

  Runtime runtime_;
  std::deque<std::shared_ptr<Round>> waiting_;
  bool is_running_ = false;
  // Its other owners are the copies under way, however they end.
  std::shared_ptr<void> large_copies_ = std::make_shared<char>();
};

}  // namespace linli::likes
