#pragma once

#include "platform/redis/channel.hpp"

namespace linli::redis {

// Takes commands to the masters that hold their keys.
class Router {
 public:
  virtual ~Router() = default;

  // Finds the masters. Throws Unavailable or CommandError. Either way, stop() must follow.
  virtual Task<> start() = 0;
  virtual Task<> stop() = 0;

  // As Channel's.
  virtual Task<> exchange(std::span<const Command> commands, std::span<Reply> replies,
                          std::int64_t replicas) = 0;

  virtual const Channel& master_of(std::string_view key) const = 0;
  virtual std::vector<std::shared_ptr<Channel>> masters() const = 0;
};

// These touch nothing until start().
std::unique_ptr<Router> route_to_master(const Executor& executor, Address address, Millis timeout);
std::unique_ptr<Router> route_by_slot(const Executor& executor, Address address, Millis timeout);

}  // namespace linli::redis
