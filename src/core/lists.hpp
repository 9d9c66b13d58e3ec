#pragma once

#include <algorithm>
#include <functional>
#include <optional>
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

// Sorted, and with each value once.
template <class T>
std::vector<T> distinct(std::vector<T> items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
  return items;
}

// For a member that replies leave out while it is empty.
template <class T>
std::optional<std::vector<T>> unless_empty(std::vector<T> items) {
  return items.empty() ? std::nullopt : std::optional(std::move(items));
}

template <class T>
std::vector<T> or_empty(const std::optional<std::vector<T>>& items) {
  return items.value_or(std::vector<T>());
}

}  // namespace linli
