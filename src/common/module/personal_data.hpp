#pragma once

#include <functional>
#include <vector>

#include "core/ids.hpp"
#include "core/result.hpp"
#include "core/task.hpp"
#include "platform/sql/connection.hpp"

namespace linli {

// One list in the file that a person downloads.
struct ExportSection {
  std::string_view name;
  std::string_view columns;
  std::string rows;      // FROM and WHERE, whose one parameter is the person. Name an index where a wrong one
                         // would be costly.
  std::string_view key;  // The one or two columns that order the rows and tell them apart.
  std::int64_t rows_per_read = 500;  // Fewer where a row can be long.
};

// Someone whose account is being deleted.
struct Leaver {
  UserId user;
  Time now;
};

// From the closing of an account to its erasing, so that its last requests can end.
inline constexpr Millis wait_before_erasing{2000};

// How a module lets go of a person, in the order in which the steps are taken. Each is optional, and must be
// safe to repeat. Most modules need only `erase_some`.
struct Erasure {
  // While the person waits for an answer. A refusal keeps the account open.

  std::function<Result<>(sql::Connection&, UserId)> may_leave;
  // Ends what is still under way. It is tried again before the erasing, which waits while it refuses.
  std::function<Task<Result<>>(UserId)> settle;
  std::function<Task<>(UserId)> before_closing;
  // In the transaction that closes the account. It still has its phone, whose hash is kept until that time.
  std::function<void(sql::Connection&, const Leaver&, Time hash_kept_until)> on_closing;

  // In the background.

  // Returns false to put the erasing off for a moment.
  std::function<Task<bool>(UserId)> before_erasing;
  // Deletes a bounded part of their rows, and returns false if there were none.
  std::function<bool(sql::Connection&, const Leaver&)> erase_some;
  std::function<Task<>(UserId)> erase_from_redis;
  // In the transaction that deletes the account. Rows that must stay go to `nobody`, an id that was never
  // anyone's.
  std::function<void(sql::Connection&, const Leaver&, UserId nobody)> on_deleting;
  std::function<Task<>(UserId nobody)> after_deleting;
};

// What a module holds of a person. It has no default, so a module that is silent about it does not compile.
struct PersonalData {
  PersonalData(std::vector<ExportSection> sections, Erasure steps)
      : exported(std::move(sections)), erasure(std::move(steps)) {}
  static PersonalData none() { return {{}, {}}; }

  std::vector<ExportSection> exported;
  Erasure erasure;
};

}  // namespace linli
