#include "common/text_index/grams.hpp"

#include "core/text.hpp"

namespace linli::text_index {
namespace {

void add_runs(std::set<std::string>& grams, std::string_view text, std::size_t length) {
  for (; !text.empty(); text.remove_prefix(first_characters(text, 1).size())) {
    const std::string_view run = first_characters(text, length);
    if (count_characters(run) == length) grams.emplace(run);
  }
}

}  // namespace

std::set<std::string> grams_of(std::string_view text) {
  std::set<std::string> grams;
  add_runs(grams, text, 1);
  add_runs(grams, text, 2);
  return grams;
}

std::set<std::string> grams_to_seek(std::string_view text) {
  std::set<std::string> grams;
  add_runs(grams, text, count_characters(text) == 1 ? 1 : 2);
  return grams;
}

}  // namespace linli::text_index
