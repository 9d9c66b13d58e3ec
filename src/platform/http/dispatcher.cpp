#include "platform/http/dispatcher.hpp"

#include <boost/beast/core/string.hpp>

#include "core/errors.hpp"
#include "core/log.hpp"
#include "core/text.hpp"

namespace linli::http {
namespace {

constexpr Millis outage_report_pause{1000};

std::string_view token_in(std::string_view authorization) {
  constexpr std::string_view scheme = "Bearer ";
  const bool prefixed = boost::beast::iequals(authorization.substr(0, scheme.size()), scheme);
  return prefixed ? trim(authorization.substr(scheme.size())) : authorization;
}

std::unexpected<Refusal> no_login() {
  return refuse("no_login", "请先登录", "Please log in first", Refusal::Kind::no_login);
}

std::unexpected<Refusal> too_low_for(const Rank& rank) {
  return not_allowed(std::string(rank.refusal_zh), std::string(rank.refusal_en));
}

std::unexpected<Refusal> flooding() {
  return refuse("too_many_requests", "请求过于频繁，请稍后再试", "Too many requests; try again shortly",
                Refusal::Kind::flooding);
}

}  // namespace

Dispatcher::Dispatcher(const Routes& routes, Guards guards, Proxies proxies, std::size_t max_json_depth,
                       metrics::Registry& metrics)
    : routes_(routes),
      guards_(std::move(guards)),
      proxies_(std::move(proxies)),
      max_json_depth_(max_json_depth),
      meter_(metrics) {}

Task<> Dispatcher::answer(const Request& request, Response& response) {
  const auto began = Steady::now();
  const Route* route = nullptr;
  // Logs name the route, never the target, whose query may hold a phone number.
  const auto path = [&] { return route != nullptr ? route->path : "(no route)"; };
  Result<> result;
  try {
    result = co_await dispatch(request, response, route);
  } catch (const Unavailable& outage) {
    if (Steady::now() >= next_outage_report_) {
      next_outage_report_ = Steady::now() + outage_report_pause;
      log::warn("request {} to {}: {}", request.id, path(), outage.what());
    }
    result = unavailable();
  } catch (const std::exception& error) {
    log::error("request {} to {}: {}", request.id, path(), error.what());
    result = refuse("internal", "服务器异常", "Something went wrong on the server", Refusal::Kind::internal);
  }
  if (!result) write_refusal(response, result.error(), request.wants_english);
  meter_.note(route, response.status, Steady::now() - began);
  log::debug("request {} {} {} {} {}", request.id, request.method, path(), response.status,
             result ? "ok" : result.error().code);
}

Task<Result<>> Dispatcher::dispatch(const Request& request, Response& response, const Route*& found) {
  Caller caller{.request = request,
                .token = token_in(request.authorization),
                .address = client_of(request),
                .proxies = proxies_};
  if (caller.address && !guards_.admit_address(*caller.address)) co_return flooding();

  const std::string_view target = request.target;
  const std::size_t path_length = std::min(target.find('?'), target.size());
  Input input;
  const auto entry = routes_.find(request.method, target.substr(0, path_length), input, response);
  if (!entry) co_return std::unexpected(entry.error());
  const Route& route = (*entry)->route;
  found = &route;

  try {
    if (!caller.token.empty()) caller.user = co_await guards_.identify(caller.token);
  } catch (const Unavailable&) {
    if (route.access.needs_login) throw;
  }
  if (caller.user && !guards_.admit_user(*caller.user)) co_return flooding();
  if (route.access.needs_login && !caller.user) co_return no_login();
  if (const Rank* rank = route.access.rank;
      rank != nullptr && !co_await guards_.has_rank(*caller.user, *rank))
    co_return too_low_for(*rank);
  if (!admit_hot_id(route, input)) co_return flooding();

  input.add_query(target.substr(std::min(path_length + 1, target.size())));
  if (!route.takes_upload() && route.trait != Trait::raw_body) {
    if (auto parsed = input.add_body(request.body, max_json_depth_); !parsed) co_return parsed;
  }
  co_return co_await (*entry)->handle(caller, input, response);
}

Task<Result<UserId>> Dispatcher::admit_upload(const Request& request) {
  try {
    const auto user = co_await guards_.identify(token_in(request.authorization));
    if (!user) co_return no_login();
    const Rank* rank = routes_.special_at(request.method, request.target)->access.rank;
    if (rank != nullptr && !co_await guards_.has_rank(*user, *rank)) co_return too_low_for(*rank);
    co_return *user;
  } catch (const Unavailable&) {
    co_return unavailable();
  }
}

bool Dispatcher::admit_hot_id(const Route& route, const Input& input) const {
  if (route.trait != Trait::hot_id) return true;
  const auto id = input.find("id").integer();
  return !id ||
         guards_.admit_hot_id(static_cast<std::int64_t>(std::hash<std::string_view>()(route.path)) ^ *id);
}

}  // namespace linli::http
