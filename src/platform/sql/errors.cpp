#include "platform/sql/errors.hpp"

#include <mysqld_error.h>

namespace linli::sql {

void throw_error(unsigned code, std::string_view sql_state, std::string_view message) {
  // MySQL 8 gives a failed CHECK and an unstorable string the general state HY000.
  constexpr unsigned mysql_check_violated = 3819;
  const std::string_view state_class = sql_state.substr(0, 2);
  const bool about_data = state_class == "01" || state_class == "22" || state_class == "23" ||
                          state_class == "45" || code == mysql_check_violated ||
                          code == ER_TRUNCATED_WRONG_VALUE_FOR_FIELD;
  const std::string text = "MySQL: " + std::string(message);
  if (about_data) throw Rejected(text, code == ER_DUP_ENTRY);
  throw Failure(text, code);
}

}  // namespace linli::sql
