#pragma once

#include "common/views/model.hpp"

namespace linli::blogs {

// Hears of every reading of a blog. discovery/trending provides it.
class ReadCounter {
 public:
  virtual ~ReadCounter() = default;

  // It must not wait for anything.
  virtual void note(BlogId blog, views::Visitor visitor) = 0;
};

}  // namespace linli::blogs
