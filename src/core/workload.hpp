#pragma once

#include <cstddef>

namespace linli {

// How busy a pool of threads is.
struct Workload {
  std::size_t threads = 0;
  std::size_t jobs = 0;  // Running or waiting.
  std::size_t max_jobs = 0;
};

}  // namespace linli
