#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/errors.hpp"
#include "core/task_group.hpp"
#include "platform/redis/address.hpp"
#include "platform/redis/command.hpp"
#include "platform/redis/reply.hpp"

namespace linli::redis {

class Router;

// One thread's way to Redis: a single server, the master of some sentinels, or a cluster.
//
// No command ever runs twice, so Unavailable means "outcome unknown". While a server is known to be down,
// calls to it fail at once. Blocking commands would hold up everyone, and must not be used.
class Client {
 public:
  // `replicas` is for run_replicated().
  Client(const Executor& executor, Address address, Millis timeout, std::int64_t replicas = 0);
  ~Client();

  // Waits for the first connection. Throws SetupError, naming the flag, if it fails. Either way, stop() must
  // follow.
  Task<> start(std::string_view flag = "--redis");
  Task<> stop();

  // These throw Unavailable or CommandError.
  Task<Reply> call(Command command) { return call_by(*router_, std::move(command), 0); }
  Task<> send(Command command) { co_await call(std::move(command)); }
  // Only the commands for one hash tag are sure to run in this order.
  Task<std::vector<Reply>> pipeline(std::vector<Command> commands);
  Task<std::vector<Reply>> call_every_master(Command command);
  // Deletes keys, whatever their hash tags.
  Task<> unlink(std::vector<std::string> keys);

  // Sends the script's text only if the server does not know it. The keys must share a hash tag.
  Task<Reply> run(const Script& script, std::vector<std::string> keys, Command arguments) {
    return run_by(*router_, script, {std::move(keys), std::move(arguments)}, 0);
  }
  // The same, but it also throws if too few replicas acknowledge it. It waits on a connection of its own.
  Task<Reply> run_replicated(const Script& script, std::vector<std::string> keys, Command arguments) {
    return run_by(patient_router_ ? *patient_router_ : *router_, script,
                  {std::move(keys), std::move(arguments)}, replicas_);
  }
  // Many calls in one round trip. Each runs once, but not always in this order.
  Task<std::vector<Reply>> run_each(const Script& script, std::vector<ScriptCall> calls);

  // Of the server that holds the key. The id changes when it restarts or another takes its place.
  const std::string& server_id(std::string_view key) const;
  const Address& address_of(std::string_view key) const;
  // How many calls and pipelines have been given.
  std::uint64_t round_trips() const { return round_trips_; }

 private:
  Task<Reply> call_by(Router& router, Command command, std::int64_t replicas);
  Task<Reply> run_by(Router& router, const Script& script, ScriptCall call, std::int64_t replicas);

  const Address address_;
  const std::int64_t replicas_;
  const std::unique_ptr<Router> router_;
  const std::unique_ptr<Router> patient_router_;
  std::uint64_t round_trips_ = 0;
};

}  // namespace linli::redis
