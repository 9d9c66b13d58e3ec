#pragma once

#include <deque>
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

class Link;

// One thread's connection to Redis. Commands given in the same turn of the event loop travel in one write.
//
// A server that stays silent for the time-out is dropped, and reconnected to in the background. While it is
// known to be down, calls fail at once. No command is ever sent twice, so Unavailable means "outcome
// unknown". Blocking commands would hold up everyone, and must not be used.
class Client {
 public:
  Client(const Executor& executor, Address address, Millis timeout);
  ~Client();

  // Waits for the first connection. Throws SetupError, naming the flag, if it fails. Either way, stop() must
  // follow.
  Task<> start(std::string_view flag = "--redis");
  Task<> stop();

  // These throw Unavailable or CommandError.
  Task<Reply> call(Command command);
  Task<> send(Command command) { co_await call(std::move(command)); }
  Task<std::vector<Reply>> pipeline(std::vector<Command> commands);

  // Sends the script's text only if the server does not know it. The keys must share a hash tag.
  Task<Reply> run(const Script& script, std::vector<std::string> keys, Command arguments);
  // Many calls in one round trip. Each runs once, but not always in this order.
  Task<std::vector<Reply>> run_each(const Script& script, std::vector<ScriptCall> calls);

  // Changes when Redis restarts or another server takes its place.
  const std::string& server_id() const { return server_id_; }

  // How many calls and pipelines have been given.
  std::uint64_t round_trips() const { return round_trips_; }

 private:
  enum class State { connecting, ready, down };
  struct Exchange;

  Task<> exchange(std::span<const Command> commands, std::span<Reply> replies);
  Task<> keep_connected();
  Task<> read_replies();
  Task<> watch_for_silence();
  void start_flush();
  Task<> flush(std::shared_ptr<Link> link);
  void fail_all(std::string reason);

  const Address address_;
  const Millis timeout_;
  TaskGroup tasks_;
  State state_ = State::connecting;
  std::shared_ptr<Link> link_;
  std::string unsent_;
  bool flushing_ = false;
  std::deque<Exchange*> awaited_;
  Steady::time_point last_progress_;
  bool timed_out_ = false;
  std::string failure_;
  std::string server_id_;
  std::uint64_t round_trips_ = 0;
};

}  // namespace linli::redis
