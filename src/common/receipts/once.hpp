#pragma once

#include <functional>

#include "common/receipts/receipt.hpp"
#include "platform/http/routes.hpp"
#include "platform/json/read.hpp"
#include "platform/runtime/runtime.hpp"

// Routes call once(), at the end of this file. The templates before it turn a handler's typed reply into text
// and back, and first_reply(), in once.cpp, has the protocol.
namespace linli::receipts {

using RequestId = json::Text<1, 64>;

template <class In>
struct Repeatable : In {
  std::optional<RequestId> request_id;
  BOOST_DESCRIBE_CLASS(Repeatable, (In), (request_id), (), ())
};

// A short name for a person's request, for Redis.
std::string digest_of(UserId user, std::string_view request_id);

// Gives the stored reply to that request, or else the outcome of act().
Task<Result<std::string>> first_reply(Runtime runtime, Request request,
                                      std::function<Task<Result<std::string>>()> act);

template <class In, class T>
using Handler = std::function<Task<Result<T>>(const http::Caller&, const In&, const Receipt<T>&)>;

template <class T>
Task<Result<std::string>> as_stored(Task<Result<T>> handling) {
  const Result<T> outcome = co_await std::move(handling);
  if (!outcome) co_return std::unexpected(outcome.error());
  co_return encode_reply(outcome);
}

template <class In, class T>
Task<Result<T>> act_once(Runtime runtime, const Handler<In, T>& handler, const http::Caller& caller,
                         const Repeatable<In>& in) {
  if (!in.request_id) co_return co_await handler(caller, in, Receipt<T>());

  Request request{.user = *caller.user,
                  .id = in.request_id->value,
                  .subject = http::plain_path(caller.request.target),
                  .time = runtime.clock.now()};
  if constexpr (requires { in.subject(); }) request.subject += " " + in.subject();
  const Receipt<T> receipt(request);
  const auto act = [&] { return as_stored(handler(caller, in, receipt)); };

  // The first reply is decoded from its stored form too, so a repeat's cannot differ from it.
  const Result<std::string> reply = co_await first_reply(runtime, request, act);
  if (!reply) co_return std::unexpected(reply.error());
  if constexpr (std::is_void_v<T>) {
    co_return Result<>();
  } else {
    co_return json::decode<Reply<T>>(*reply, Zone()).data;
  }
}

template <class In, class T>
auto repeatable(const Runtime& runtime, Handler<In, T> handler) {
  return [runtime, handler = std::move(handler)](const http::Caller& caller, const Repeatable<In>& in) {
    return act_once<In, T>(runtime, handler, caller, in);
  };
}

// Makes a route that needs a login take an optional `requestId`, and answer a repeat with its first success.
// The handler takes a `const Receipt<T>&` after its input, and must keep it.
//
// An id that was used on another path is refused. An input can narrow that down with a subject() of its own.
template <class Function>
auto once(const Runtime& runtime, Function handler) {
  // Making a std::function of it is what finds its In and T.
  return repeatable(runtime, std::function(std::move(handler)));
}

}  // namespace linli::receipts
