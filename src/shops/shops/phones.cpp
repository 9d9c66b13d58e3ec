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

// Without a label before it, or the decimal that a spreadsheet gave it.
std::string_view bare(std::string_view number) {
  number.remove_prefix(std::min(number.find_first_of("0123456789+("), number.size()));
  return trim(number.ends_with(".0") ? number.substr(0, number.size() - 2) : number);
}

// One that is masked, or that a spreadsheet has rounded, would call a stranger.
bool cannot_be_called(const std::string& number) {
  constexpr std::int64_t fewest_digits = 3;
  return count_digits(number) < fewest_digits || number.contains('*') || number.contains("E+");
}

// In 0571-88000001/88000002, the area code is of both.
void share_area_codes(std::vector<std::string>& numbers) {
  for (std::size_t i = 1; i < numbers.size(); ++i) {
    const auto parts = split(numbers[i - 1], "-");
    const bool is_as_long_as_its_local_part =
        parts.size() == 2 && std::ssize(parts[1]) == count_digits(numbers[i]);
    if (is_as_long_as_its_local_part && parts[0].starts_with('0'))
      numbers[i].insert(0, std::string(parts[0]) + "-");
  }
}

}  // namespace

std::vector<std::string> phones_in(std::string_view text) {
  std::string parted = narrow(text);
  for (const char* separator : {",", "/", "|", "、", "或"}) boost::replace_all(parted, separator, ";");
  std::vector<std::string> numbers;
  for (const std::string_view part : split(parted, ";")) add_spaced_numbers(bare(trim(part)), numbers);
  std::erase_if(numbers, cannot_be_called);
  share_area_codes(numbers);
  return numbers;
}

}  // namespace linli::shops
