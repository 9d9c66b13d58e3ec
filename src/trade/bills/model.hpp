#pragma once

#include <string>
#include <vector>

#include "core/zone.hpp"
#include "trade/ledger/sums.hpp"

namespace linli::bills {

// A bill's day is Beijing's, wherever the site is.
inline Time start_in_beijing(Day day) {
  return Zone().start_of(day) - std::chrono::hours{8};
}
inline Day day_in_beijing(Time time) {
  return Zone().day_of(time + std::chrono::hours{8});
}

// What one provider's bill of one day came to.
struct Bill {
  std::string provider;
  Day day;
  ledger::Sum payments = {};
  ledger::Sum refunds = {};
  std::int64_t fees = 0;  // Fen. Those that merchants pay from their own accounts are left out.
  std::int64_t differences = 0;
  Time check_time = {};
};
BOOST_DESCRIBE_STRUCT(Bill, (), (provider, day, payments, refunds, fees, differences, check_time))

// No more differences of one bill than this are listed one by one.
inline constexpr std::size_t most_listed = 200;

struct Matched {
  Bill bill;
  std::vector<std::string> differences = {};  // As sentences, for the command line.
};

}  // namespace linli::bills
