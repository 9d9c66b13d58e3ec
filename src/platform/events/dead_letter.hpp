#pragma once

#include "core/page.hpp"
#include "platform/sql/connection.hpp"
#include "platform/sql/listing.hpp"

// The events that failed on their own. Their texts are bytes, since broken UTF-8 may be why they failed.
namespace linli::events::dead_letter {

struct Letter {
  std::int64_t id = 0;
  std::string topic;
  std::string payload;
  std::string reason;
  Time parked_at;
};
BOOST_DESCRIBE_STRUCT(Letter, (), (id, topic, payload, reason, parked_at))

// Does nothing if that event is there already.
void add(sql::Connection& db, std::string_view topic, std::string_view payload, std::string_view reason);
std::optional<Letter> find(sql::Connection& db, std::int64_t id);
// Removes it, and gives what it was.
std::optional<Letter> take(sql::Connection& db, std::int64_t id);
void set_reason(sql::Connection& db, std::int64_t id, std::string_view reason);

std::vector<Letter> newest(sql::Connection& db, Page page);
std::int64_t count(sql::Connection& db);
sql::Total count_ahead(sql::Connection& db, Page page);

}  // namespace linli::events::dead_letter
