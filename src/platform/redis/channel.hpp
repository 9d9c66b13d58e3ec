#pragma once

#include <deque>
#include <memory>
#include <span>

#include "core/task_group.hpp"
#include "platform/redis/address.hpp"
#include "platform/redis/command.hpp"
#include "platform/redis/reply.hpp"

namespace linli::redis {

class Link;

// Keeps one thread connected to one server. Commands given in the same turn of the event loop go in one
// write.
//
// It is a circuit breaker too: a server that stays silent for the time-out is dropped, and until it answers
// again in the background, every exchange fails at once.
class Channel {
 public:
  // It begins to connect. stop() must follow.
  Channel(const Executor& executor, Address address, Millis timeout);
  ~Channel();
  Task<> stop() { return tasks_.stop(); }

  // Errors are replies; only a lost connection throws. With `replicas`, that many must acknowledge the
  // commands, which holds up all that follow on this channel.
  Task<> exchange(std::span<const Command> commands, std::span<Reply> replies, std::int64_t replicas = 0);
  Task<Reply> call(Command command);

  // Fails what is under way.
  void move_to(Address address);
  // A server can be promoted again without a restart, so the number of its term is part of its id.
  void set_term(std::int64_t term);

  const Address& address() const { return address_; }
  const std::string& server_id() const { return server_id_; }
  std::int64_t term() const { return term_; }
  bool is_down() const { return state_ == State::down; }

 private:
  enum class State { connecting, ready, down };
  struct Exchange;

  Task<> keep_connected();
  Task<> read_replies();
  Task<> watch_for_silence();
  void start_flush();
  Task<> flush(std::shared_ptr<Link> link);
  void fail_all(std::string reason);

  Address address_;
  const Millis timeout_;
  TaskGroup tasks_;
  State state_ = State::connecting;
  std::shared_ptr<Link> link_;
  std::string unsent_;
  bool flushing_ = false;
  std::deque<Exchange*> awaited_;
  Steady::time_point last_progress_ = Steady::now();
  bool timed_out_ = false;
  std::string failure_;
  std::string run_id_;
  std::int64_t term_ = 0;
  std::string server_id_;
};

}  // namespace linli::redis
