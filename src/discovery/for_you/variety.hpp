#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "discovery/for_you/score.hpp"

namespace linli::for_you {

// An author comes at most once in this many places, as long as there are others to show.
inline constexpr std::int64_t author_spacing = 5;

// Keeps the order of the ranking as far as that allows.
inline std::vector<BlogId> vary_authors(std::vector<Candidate> ranked) {
  std::vector<BlogId> varied;
  std::map<UserId, std::int64_t> due_at;  // The place from which each author may come again.
  const auto wait_of = [&](const Candidate& blog) {
    return std::max<std::int64_t>(0, due_at[blog.author] - std::ssize(varied));
  };
  while (!ranked.empty()) {
    auto next = std::ranges::find(ranked, 0, wait_of);
    if (next == ranked.end()) next = std::ranges::min_element(ranked, {}, wait_of);
    due_at[next->author] = std::ssize(varied) + author_spacing;
    varied.push_back(next->id);
    ranked.erase(next);
  }
  return varied;
}

}  // namespace linli::for_you
