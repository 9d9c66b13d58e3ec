#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace linli::blocked_words {

inline constexpr std::size_t max_words = 5000;

// A text as it is matched: folded, without symbols, and with a space after each Latin word and each other
// character. So "赌*博" is "赌 博 ", and "class" does not contain "ass ". Marks that end a clause stay.
std::string phrase_of(std::string_view text);

class Matcher {
 public:
  explicit Matcher(const std::vector<std::string>& phrases) : phrases_(phrases.begin(), phrases.end()) {}

  // The first of the phrases in the text.
  std::optional<std::string> find_in(std::string_view text) const;

 private:
  std::set<std::string, std::less<>> phrases_;
};

}  // namespace linli::blocked_words
