#include "features/search/grams.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <memory>

#include "core/text.hpp"

namespace linli::search {
namespace {

using GlibText = std::unique_ptr<char, decltype(&g_free)>;

void add_runs(std::set<std::string>& grams, std::string_view text, std::size_t length) {
  for (; !text.empty(); text.remove_prefix(first_characters(text, 1).size())) {
    const std::string_view run = first_characters(text, length);
    if (count_characters(run) == length) grams.emplace(run);
  }
}

}  // namespace

std::string fold(std::string_view text) {
  std::string plain(text);
  for (char& byte : plain) {
    if (g_ascii_iscntrl(byte)) byte = ' ';
  }
  const GlibText narrow(g_utf8_normalize(plain.c_str(), -1, G_NORMALIZE_NFKC), g_free);
  if (!narrow) throw std::invalid_argument("the text is not UTF-8");
  const GlibText lower(g_utf8_casefold(narrow.get(), -1), g_free);
  auto words = split(lower.get(), " ");
  std::erase(words, "");
  return fmt::to_string(fmt::join(words, " "));
}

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

}  // namespace linli::search
