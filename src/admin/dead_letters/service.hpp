#pragma once

#include "platform/runtime/runtime.hpp"
#include "platform/sql/listing.hpp"

namespace linli::http {
class Routes;
}

// The events that failed on their own, for an operator to look into.
namespace linli::dead_letters {

struct Letter {
  std::int64_t id = 0;
  std::string topic;
  std::string payload;
  std::string reason;
  Time parked_at;
};
BOOST_DESCRIBE_STRUCT(Letter, (), (id, topic, payload, reason, parked_at))

struct Letters {
  std::vector<Letter> rows;
  std::int64_t total = 0;
};
BOOST_DESCRIBE_STRUCT(Letters, (), (rows, total))

class Service {
 public:
  Service(Runtime runtime, const std::vector<events::Topic>& topics) : runtime_(runtime), topics_(topics) {}

  // Newest first.
  Task<Letters> list(Page page);
  // The same for the console, as one of the admin's reports.
  Task<Result<sql::Table<Letter>>> table(UserId admin, Page page);
  // Handles it here and now. If that fails again it stays, with the new reason. Without an actor it is the
  // operator.
  Task<Result<>> retry(std::optional<UserId> actor, std::int64_t id);
  Task<Result<>> discard(std::optional<UserId> actor, std::int64_t id);

 private:
  Task<> handle(const Letter& letter);

  Runtime runtime_;
  const std::vector<events::Topic>& topics_;
};

void add_routes(http::Routes& routes, Service& letters, Runtime runtime);

}  // namespace linli::dead_letters
