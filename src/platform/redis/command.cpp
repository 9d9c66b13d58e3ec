#include "platform/redis/command.hpp"

#include <fmt/format.h>

namespace linli::redis {
namespace {

void append_length(std::string& wire, char marker, std::size_t length) {
  const fmt::format_int digits(length);
  wire += marker;
  wire.append(digits.data(), digits.size()).append("\r\n");
}

}  // namespace

Command& Command::add(std::string_view text) {
  append_length(parts_, '$', text.size());
  parts_.append(text).append("\r\n");
  ++count_;
  return *this;
}

Command& Command::add(std::int64_t number) {
  const fmt::format_int digits(number);
  return add(std::string_view(digits.data(), digits.size()));
}

Command& Command::add(const Command& more) {
  parts_ += more.parts_;
  count_ += more.count_;
  return *this;
}

void Command::append_to(std::string& wire) const {
  append_length(wire, '*', count_);
  wire += parts_;
}

}  // namespace linli::redis
