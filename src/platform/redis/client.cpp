#include "platform/redis/client.hpp"

#include <fmt/core.h>

#include "core/lists.hpp"
#include "core/log.hpp"
#include "platform/redis/link.hpp"

namespace linli::redis {
namespace {

constexpr std::size_t max_awaited = 65'536;
constexpr Millis reconnect_pause{100};
constexpr Millis watch_pause{50};

}  // namespace

// Lives in the frame of the coroutine that waits for it.
struct Client::Exchange {
  std::span<Reply> missing;
  Resume resume;
};

Client::Client(const Executor& executor, Address address, Millis timeout)
    : address_(std::move(address)), timeout_(timeout), tasks_(executor) {}

Client::~Client() = default;

Task<> Client::start(std::string_view flag) {
  tasks_.spawn(keep_connected());
  tasks_.spawn(watch_for_silence());
  try {
    co_await call(Command("PING"));
  } catch (const Unavailable&) {
    throw SetupError(fmt::format("cannot use Redis at {}: {}; check the server, and the URL given to {}",
                                 address_.where(), failure_, flag));
  }
}

Task<> Client::stop() {
  return tasks_.stop();
}

Task<Reply> Client::call(Command command) {
  Reply reply;
  co_await exchange({&command, 1}, {&reply, 1});
  reply.throw_if_error();
  co_return reply;
}

Task<std::vector<Reply>> Client::pipeline(std::vector<Command> commands) {
  std::vector<Reply> replies(commands.size());
  if (!commands.empty()) co_await exchange(commands, replies);
  for (const Reply& reply : replies) reply.throw_if_error();
  co_return replies;
}

Task<Reply> Client::run(const Script& script, std::vector<std::string> keys, Command arguments) {
  try {
    co_return co_await call(Command("EVALSHA", script.sha1, std::ssize(keys), keys, arguments));
  } catch (const CommandError& error) {
    if (!error.is("NOSCRIPT")) throw;
  }
  co_return co_await call(Command("EVAL", script.source, std::ssize(keys), keys, arguments));
}

Task<std::vector<Reply>> Client::run_each(const Script& script, std::vector<ScriptCall> calls) {
  const auto command = [&](std::string_view verb, std::string_view code, const ScriptCall& call) {
    return Command(verb, code, std::ssize(call.keys), call.keys, call.arguments);
  };
  std::vector<Reply> replies(calls.size());
  if (calls.empty()) co_return replies;
  co_await exchange(
      list_of(calls, [&](const ScriptCall& call) { return command("EVALSHA", script.sha1, call); }), replies);

  std::vector<std::size_t> unknown;
  for (std::size_t i = 0; i < calls.size(); ++i) {
    if (replies[i].type == Reply::Type::error && replies[i].text.starts_with("NOSCRIPT"))
      unknown.push_back(i);
  }
  auto repeated = co_await pipeline(
      list_of(unknown, [&](std::size_t i) { return command("EVAL", script.source, calls[i]); }));
  for (std::size_t i = 0; i < unknown.size(); ++i) replies[unknown[i]] = std::move(repeated[i]);
  for (const Reply& reply : replies) reply.throw_if_error();
  co_return replies;
}

Task<> Client::exchange(std::span<const Command> commands, std::span<Reply> replies) {
  if (state_ == State::down) throw Unavailable("Redis: " + failure_);
  if (awaited_.size() >= max_awaited) throw Unavailable("Redis: too many commands are waiting");

  if (awaited_.empty() && state_ == State::ready) last_progress_ = Steady::now();
  ++round_trips_;
  for (const Command& command : commands) command.append_to(unsent_);
  Exchange exchange{.missing = replies};
  co_await suspend([&](Resume resume) {
    exchange.resume = std::move(resume);
    awaited_.push_back(&exchange);
    start_flush();
  });
  if (!exchange.missing.empty()) throw Unavailable("Redis: " + failure_);
}

void Client::start_flush() {
  if (state_ != State::ready || flushing_ || unsent_.empty()) return;
  flushing_ = true;
  tasks_.spawn(flush(link_));
}

Task<> Client::flush(std::shared_ptr<Link> link) {
  co_await yield();  // Others may add their commands.
  try {
    std::string sending;
    while (link == link_ && !unsent_.empty()) {
      sending.clear();
      sending.swap(unsent_);
      co_await link->write(sending);
    }
  } catch (const boost::system::system_error&) {
    link->close();  // The reader reports it.
  }
  if (link == link_) flushing_ = false;
}

Task<> Client::keep_connected() {
  while (!tasks_.stopping()) {
    link_ = std::make_shared<Link>(tasks_.executor());
    last_progress_ = Steady::now();
    timed_out_ = false;
    std::string reason;
    try {
      server_id_ = co_await link_->open(address_);
      if (state_ == State::down) log::info("Redis answers again");
      state_ = State::ready;
      start_flush();
      co_await read_replies();
    } catch (const boost::system::system_error& error) {
      reason = timed_out_ ? "no answer in time" : error.code().message();
    } catch (const std::runtime_error& error) {
      reason = error.what();
    }
    if (state_ == State::ready && !tasks_.stopping()) log::warn("lost the connection to Redis: {}", reason);
    // A connection that was merely cut may come straight back, so callers wait for that one attempt.
    state_ = state_ == State::ready && !timed_out_ ? State::connecting : State::down;
    fail_all(std::move(reason));
    if (state_ == State::down) co_await tasks_.rest(reconnect_pause);
  }
  state_ = State::down;
  fail_all("stopping");
}

Task<> Client::read_replies() {
  for (;;) {
    co_await link_->read();
    last_progress_ = Steady::now();
    while (auto reply = link_->next_reply()) {
      if (awaited_.empty()) throw Unavailable("it sent a reply that nobody asked for");
      Exchange& oldest = *awaited_.front();
      oldest.missing.front() = std::move(*reply);
      oldest.missing = oldest.missing.subspan(1);
      if (!oldest.missing.empty()) continue;
      awaited_.pop_front();
      oldest.resume();
    }
  }
}

Task<> Client::watch_for_silence() {
  while (!tasks_.stopping()) {
    co_await tasks_.rest(watch_pause);
    const bool expecting = state_ != State::ready || !awaited_.empty();
    timed_out_ = timed_out_ || (expecting && Steady::now() - last_progress_ > timeout_);
    if (link_ && (timed_out_ || tasks_.stopping())) link_->close();
  }
}

void Client::fail_all(std::string reason) {
  failure_ = std::move(reason);
  if (const auto link = std::exchange(link_, nullptr)) link->close();
  flushing_ = false;
  unsent_.clear();
  for (Exchange* exchange : std::exchange(awaited_, {})) exchange->resume();
}

}  // namespace linli::redis
