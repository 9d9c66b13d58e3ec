#pragma once

#include <functional>
#include <type_traits>
#include <vector>

namespace linli {

// A vector of what a function, or a member pointer, gives for each item. GCC 12's library lacks ranges::to.
template <class Range, class Project>
auto list_of(const Range& items, Project project) {
  std::vector<std::remove_cvref_t<decltype(std::invoke(project, *items.begin()))>> results;
  results.reserve(items.size());
  for (const auto& item : items) results.push_back(std::invoke(project, item));
  return results;
}

}  // namespace linli
