#pragma once

#include "core/actor.hpp"
#include "platform/events/dead_letter.hpp"
#include "platform/runtime/runtime.hpp"
#include "platform/sql/listing.hpp"

// The events that failed on their own, for an operator to look into.
namespace linli::dead_letters {

using events::dead_letter::Letter;

struct Letters {
  std::vector<Letter> rows;
  std::int64_t total = 0;
};
BOOST_DESCRIBE_STRUCT(Letters, (), (rows, total))

class Service {
 public:
  Service(Runtime runtime, const std::vector<events::Listener>& listeners)
      : runtime_(runtime), listeners_(listeners) {}

  // Newest first.
  Task<Letters> list(Page page);
  // The same for the console, as one of the admin's reports.
  Task<Result<sql::Table<Letter>>> table(UserId admin, Page page);
  // Handles it here and now. If that fails again it stays, with the new reason.
  Task<Result<>> retry(Actor actor, std::int64_t id);
  Task<Result<>> discard(Actor actor, std::int64_t id);

 private:
  Task<> handle(const Letter& letter);

  Runtime runtime_;
  const std::vector<events::Listener>& listeners_;
};

}  // namespace linli::dead_letters
