#include "platform/redis/channel.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/log.hpp"
#include "core/random.hpp"
#include "platform/redis/link.hpp"

namespace linli::redis {
namespace {

constexpr std::size_t max_awaited = 65'536;
constexpr Millis reconnect_pause{100};
constexpr Millis watch_pause{50};

}  // namespace

// Lives in the frame of the coroutine that waits for it.
struct Channel::Exchange {
  std::span<Reply> missing;
  Reply* acknowledgement = nullptr;  // If one more reply is awaited.
  Resume resume;
};

Channel::Channel(const Executor& executor, Address address, Millis timeout)
    : address_(std::move(address)),
      timeout_(timeout),
      tasks_(executor),
      run_id_(random_token()),
      server_id_(run_id_) {
  tasks_.spawn(keep_connected());
  tasks_.spawn(watch_for_silence());
}

Channel::~Channel() = default;

Task<Reply> Channel::call(Command command) {
  Reply reply;
  co_await exchange({&command, 1}, {&reply, 1});
  reply.throw_if_error();
  co_return reply;
}

Task<> Channel::exchange(std::span<const Command> commands, std::span<Reply> replies, std::int64_t replicas) {
  if (state_ == State::down) throw Unavailable("Redis: " + failure_);
  if (awaited_.size() >= max_awaited) throw Unavailable("Redis: too many commands are waiting");
  if (awaited_.empty() && state_ == State::ready) last_progress_ = Steady::now();

  for (const Command& command : commands) command.append_to(unsent_);
  Reply acknowledged;
  Exchange exchange{.missing = replies};
  if (replicas > 0) {
    Command("WAIT", replicas, timeout_ / 2).append_to(unsent_);
    exchange.acknowledgement = &acknowledged;
  }
  co_await suspend([&](Resume resume) {
    exchange.resume = std::move(resume);
    awaited_.push_back(&exchange);
    start_flush();
  });
  if (!exchange.missing.empty() || exchange.acknowledgement != nullptr)
    throw Unavailable("Redis: " + failure_);
  if (acknowledged.number < replicas && replies.back().type != Reply::Type::error) {
    throw Unavailable(
        fmt::format("Redis: only {} of {} replicas acknowledged a write", acknowledged.number, replicas));
  }
}

void Channel::move_to(Address address) {
  address_ = std::move(address);
  if (link_) link_->close();
}

void Channel::set_term(std::int64_t term) {
  term_ = term;
  server_id_ = term == 0 ? run_id_ : fmt::format("{}:{}", run_id_, term);
}

void Channel::start_flush() {
  if (state_ != State::ready || flushing_ || unsent_.empty()) return;
  flushing_ = true;
  tasks_.spawn(flush(link_));
}

Task<> Channel::flush(std::shared_ptr<Link> link) {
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

Task<> Channel::keep_connected() {
  while (!tasks_.stopping()) {
    link_ = std::make_shared<Link>(tasks_.executor());
    last_progress_ = Steady::now();
    timed_out_ = false;
    std::string reason;
    try {
      run_id_ = co_await link_->open(address_);
      set_term(term_);
      if (state_ == State::down) log::info("Redis at {} answers again", address_.where());
      state_ = State::ready;
      start_flush();
      co_await read_replies();
    } catch (const boost::system::system_error& error) {
      reason = timed_out_ ? "no answer in time" : error.code().message();
    } catch (const std::runtime_error& error) {
      reason = error.what();
    }
    if (state_ == State::ready && !tasks_.stopping())
      log::warn("lost the connection to Redis at {}: {}", address_.where(), reason);
    // A connection that was merely cut may come straight back, so callers wait for that one attempt.
    state_ = state_ == State::ready && !timed_out_ ? State::connecting : State::down;
    fail_all(std::move(reason));
    if (state_ == State::down) co_await tasks_.rest(reconnect_pause);
  }
  state_ = State::down;
  fail_all("stopping");
}

Task<> Channel::read_replies() {
  for (;;) {
    co_await link_->read();
    last_progress_ = Steady::now();
    while (auto reply = link_->next_reply()) {
      if (awaited_.empty()) throw Unavailable("it sent a reply that nobody asked for");
      Exchange& oldest = *awaited_.front();
      if (oldest.missing.empty()) {
        *std::exchange(oldest.acknowledgement, nullptr) = std::move(*reply);
      } else {
        oldest.missing.front() = std::move(*reply);
        oldest.missing = oldest.missing.subspan(1);
      }
      if (!oldest.missing.empty() || oldest.acknowledgement != nullptr) continue;
      awaited_.pop_front();
      oldest.resume();
    }
  }
}

Task<> Channel::watch_for_silence() {
  while (!tasks_.stopping()) {
    co_await tasks_.rest(watch_pause);
    const bool expecting = state_ != State::ready || !awaited_.empty();
    timed_out_ = timed_out_ || (expecting && Steady::now() - last_progress_ > timeout_);
    if (link_ && (timed_out_ || tasks_.stopping())) link_->close();
  }
}

void Channel::fail_all(std::string reason) {
  failure_ = std::move(reason);
  if (const auto link = std::exchange(link_, nullptr)) link->close();
  flushing_ = false;
  unsent_.clear();
  for (Exchange* exchange : std::exchange(awaited_, {})) exchange->resume();
}

}  // namespace linli::redis
