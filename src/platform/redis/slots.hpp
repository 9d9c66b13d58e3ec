#pragma once

#include <optional>

#include "platform/redis/address.hpp"
#include "platform/redis/command.hpp"

// What Redis Cluster's specification says of keys and of its own replies.
namespace linli::redis {

inline constexpr std::size_t slot_count = 16'384;

std::size_t slot_of(std::string_view key);
// For a command without a key, any text.
std::string_view first_key_of(const Command& command);

struct Shard {
  Endpoint master;
  std::int64_t epoch = 0;
  std::vector<std::pair<std::size_t, std::size_t>> slots;  // First and last.
};

// From CLUSTER NODES. A node that does not know its own address leaves it out, and means `host`.
std::vector<Shard> parse_shards(std::string_view nodes, const std::string& host);

struct Redirect {
  bool is_permanent = false;  // MOVED, not ASK.
  Endpoint to;
};

std::optional<Redirect> parse_redirect(std::string_view error, const std::string& host);

}  // namespace linli::redis
