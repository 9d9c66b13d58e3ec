#include "shops/shops/phones.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "core/fold.hpp"
#include "core/text.hpp"

namespace linli::shops {
namespace {

std::int64_t count_digits(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return byte >= '0' && byte <= '9'; });
}

// A space may group the digits of one number, so it parts two only where they would be too long for one.
void add_spaced_numbers(std::string_view text, std::vector<std::string>& numbers) {
  constexpr std::int64_t shortest = 7;
  constexpr std::int64_t longest_at_home = 12;
  constexpr std::int64_t longest_abroad = 15;
  std::string number;
  for (const std::string_view group : split(text, " ")) {
    const std::int64_t so_far = count_digits(number);
    const std::int64_t longest =
        number.starts_with('+') || number.starts_with("00") || number.starts_with("86 ") ? longest_abroad
                                                                                         : longest_at_home;
    if (so_far >= shortest && so_far + count_digits(group) > longest)
      numbers.push_back(std::exchange(number, {}));
    number.append(number.empty() ? "" : " ").append(group);
  }
  numbers.push_back(std::move(number));
}

}  // namespace

std::vector<std::string> phones_in(std::string_view text) {
  constexpr std::int64_t fewest_digits = 3;
  std::string parted = narrow(text);
  for (const char* separator : {",", "/", "|", "、", "或"}) boost::replace_all(parted, separator, ";");
  std::vector<std::string> numbers;
  for (const std::string_view part : split(parted, ";")) add_spaced_numbers(trim(part), numbers);
  std::erase_if(numbers, [](const std::string& number) { return count_digits(number) < fewest_digits; });
  return numbers;
}

}  // namespace linli::shops
