#pragma once

#include <stdexcept>
#include <string>

#include "core/errors.hpp"

namespace linli::sql {

// The server refused the data itself: a duplicate, a broken constraint, a value out of range.
// Only the statement is undone, so the transaction can go on.
class Rejected : public std::runtime_error {
 public:
  Rejected(const std::string& message, bool duplicate) : runtime_error(message), duplicate_(duplicate) {}

  bool duplicate() const { return duplicate_; }

 private:
  bool duplicate_;
};

// Every other error. A missing table or privilege counts as an outage too: it is not the data's fault,
// so an order that meets it must wait for the operator instead of being thrown out.
class Failure : public Unavailable {
 public:
  Failure(const std::string& message, unsigned code) : Unavailable(message), code_(code) {}

  // MySQL's error number.
  unsigned code() const { return code_; }

 private:
  unsigned code_;
};

[[noreturn]] void throw_error(unsigned code, std::string_view sql_state, std::string_view message);

}  // namespace linli::sql
