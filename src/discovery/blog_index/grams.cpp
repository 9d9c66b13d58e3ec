#include "discovery/blog_index/grams.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace linli::blog_index {
namespace {

constexpr std::size_t longest_start = 10;
constexpr std::size_t most_sought = 8;

Gram pair_of(char16_t first, char16_t second) {
  return (Gram{first} << 16) | second;
}

// By FNV-1a, above the numbers of the pairs.
Gram start_of(std::u16string_view word) {
  std::uint32_t hash = 2166136261U;
  for (const char16_t letter : word.substr(0, longest_start)) hash = (hash ^ letter) * 16777619U;
  return (Gram{1} << 32) | hash;
}

// Cuts a run wherever it changes between Latin letters or digits, and anything else.
std::vector<std::u16string_view> stretches_of(std::u16string_view run) {
  std::vector<std::u16string_view> stretches;
  for (; !run.empty(); run.remove_prefix(stretches.back().size())) {
    const auto differs = [&](char16_t letter) { return is_ascii(letter) != is_ascii(run.front()); };
    stretches.emplace_back(run.begin(), std::ranges::find_if(run, differs));
  }
  return stretches;
}

void add_pairs(std::vector<Gram>& grams, std::u16string_view stretch) {
  for (std::size_t at = 1; at < stretch.size(); ++at) grams.push_back(pair_of(stretch[at - 1], stretch[at]));
}

std::vector<Gram> grams_in(std::string_view text, bool with_single_characters) {
  std::vector<Gram> grams;
  for (const Letters& run : runs_in(text)) {
    for (const std::u16string_view stretch : stretches_of(run)) {
      if (is_ascii(stretch.front())) {
        for (std::size_t size = 1; size <= std::min(stretch.size(), longest_start); ++size)
          grams.push_back(start_of(stretch.substr(0, size)));
      } else {
        add_pairs(grams, stretch);
        if (with_single_characters) grams.insert(grams.end(), stretch.begin(), stretch.end());
      }
    }
  }
  return grams;
}

}  // namespace

std::vector<Gram> grams_of(std::string_view title, std::string_view content) {
  std::vector<Gram> grams = grams_in(content, false);
  for (const Gram gram : grams_in(title, true)) grams.insert(grams.end(), {gram, in_title(gram)});
  return distinct(std::move(grams));
}

std::vector<Gram> grams_to_seek(const std::vector<Letters>& words) {
  std::vector<Gram> all;
  std::vector<Gram> single_characters;
  for (const Letters& word : words) {
    for (const std::u16string_view stretch : stretches_of(word)) {
      if (is_ascii(stretch.front())) {
        all.push_back(start_of(stretch));
      } else if (stretch.size() == 1) {
        single_characters.push_back(stretch.front());
      } else {
        add_pairs(all, stretch);
      }
    }
  }
  // Only titles have them, so beside other grams they would hide what is in a text.
  if (all.empty()) all = single_characters;

  std::vector<Gram> some;
  const std::size_t count = std::min(all.size(), most_sought);
  some.reserve(count);
  for (std::size_t n = 0; n < count; ++n)
    some.push_back(all[count == 1 ? 0 : n * (all.size() - 1) / (count - 1)]);
  return distinct(std::move(some));
}

}  // namespace linli::blog_index
