#include "platform/redis/client.hpp"

#include <fmt/format.h>

#include "platform/redis/router.hpp"

namespace linli::redis {
namespace {

std::unique_ptr<Router> make_router(const Executor& executor, const Address& address, Millis timeout) {
  return (address.kind == Address::Kind::cluster ? route_by_slot : route_to_master)(executor, address,
                                                                                    timeout);
}

Command by_hash(const Script& script, const ScriptCall& call) {
  return Command("EVALSHA", script.sha1, std::ssize(call.keys), call.keys, call.arguments);
}

Command in_full(const Script& script, const ScriptCall& call) {
  return Command("EVAL", script.source, std::ssize(call.keys), call.keys, call.arguments);
}

bool lacks_script(const Reply& reply) {
  return reply.type == Reply::Type::error && reply.text.starts_with("NOSCRIPT");
}

}  // namespace

Client::Client(const Executor& executor, Address address, Millis timeout, std::int64_t replicas)
    : address_(std::move(address)),
      replicas_(replicas),
      router_(make_router(executor, address_, timeout)),
      patient_router_(replicas > 0 ? make_router(executor, address_, timeout) : nullptr) {}

Client::~Client() = default;

Task<> Client::start(std::string_view flag) {
  try {
    co_await router_->start();
    if (patient_router_) co_await patient_router_->start();
    // A cluster that lacks one shard can still serve the rest.
    if (address_.kind != Address::Kind::cluster) co_await call(Command("EXISTS", "linli"));
  } catch (const std::runtime_error& error) {
    std::string_view cause = error.what();
    if (cause.starts_with("Redis: ")) cause.remove_prefix(cause.find(' ') + 1);
    throw SetupError(fmt::format("cannot use Redis at {}: {}; check the server, and the URL given to {}",
                                 address_.where(), cause, flag));
  }
}

Task<> Client::stop() {
  co_await router_->stop();
  if (patient_router_) co_await patient_router_->stop();
}

Task<Reply> Client::call_by(Router& router, Command command, std::int64_t replicas) {
  Reply reply;
  ++round_trips_;
  co_await router.exchange({&command, 1}, {&reply, 1}, replicas);
  reply.throw_if_error();
  co_return reply;
}

Task<std::vector<Reply>> Client::pipeline(std::vector<Command> commands) {
  std::vector<Reply> replies(commands.size());
  if (commands.empty()) co_return replies;
  ++round_trips_;
  co_await router_->exchange(commands, replies, 0);
  for (const Reply& reply : replies) reply.throw_if_error();
  co_return replies;
}

Task<> Client::unlink(std::vector<std::string> keys) {
  co_await pipeline(list_of(keys, [](const std::string& key) { return Command("UNLINK", key); }));
}

Task<std::vector<Reply>> Client::call_every_master(Command command) {
  std::vector<Reply> replies;
  for (const auto& master : router_->masters()) replies.push_back(co_await master->call(command));
  co_return replies;
}

Task<Reply> Client::run_by(Router& router, const Script& script, ScriptCall call, std::int64_t replicas) {
  try {
    co_return co_await call_by(router, by_hash(script, call), replicas);
  } catch (const CommandError& error) {
    if (!error.is("NOSCRIPT")) throw;
  }
  co_return co_await call_by(router, in_full(script, call), replicas);
}

Task<std::vector<Reply>> Client::run_each(const Script& script, std::vector<ScriptCall> calls) {
  std::vector<Reply> replies(calls.size());
  if (calls.empty()) co_return replies;
  ++round_trips_;
  co_await router_->exchange(list_of(calls, [&](const ScriptCall& call) { return by_hash(script, call); }),
                             replies, 0);

  std::vector<std::size_t> unknown;
  for (std::size_t i = 0; i < calls.size(); ++i) {
    if (lacks_script(replies[i])) unknown.push_back(i);
  }
  auto repeated =
      co_await pipeline(list_of(unknown, [&](std::size_t i) { return in_full(script, calls[i]); }));
  for (std::size_t i = 0; i < unknown.size(); ++i) replies[unknown[i]] = std::move(repeated[i]);
  for (const Reply& reply : replies) reply.throw_if_error();
  co_return replies;
}

const std::string& Client::server_id(std::string_view key) const {
  return router_->master_of(key).server_id();
}

const Address& Client::address_of(std::string_view key) const {
  return router_->master_of(key).address();
}

}  // namespace linli::redis
