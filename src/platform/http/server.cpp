#include "platform/http/server.hpp"

#include <fmt/chrono.h>

#include <boost/asio/post.hpp>

#include "core/log.hpp"
#include "core/random.hpp"
#include "platform/http/connection.hpp"
#include "platform/http/fair_share.hpp"

namespace linli::http {

namespace asio = boost::asio;
using asio::ip::tcp;

namespace {

constexpr Millis watch_pause{100};
constexpr Millis warning_pause{10'000};

std::string_view setting_of(Resource resource) {
  if (resource == Resource::sockets) return "max_connections, or the limit on open files,";
  return resource == Resource::memory ? "max_buffered_megabytes" : "max_spooled_megabytes";
}

std::string text_of(const IpAddress& bytes) {
  const asio::ip::address_v6 address(bytes);
  return address.is_v4_mapped() ? make_address_v4(asio::ip::v4_mapped, address).to_string()
                                : address.to_string();
}

}  // namespace

Server::Server(const Executor& executor, Dispatcher& dispatcher, Uploaders& uploaders, ServerOptions options)
    : dispatcher_(dispatcher),
      uploaders_(uploaders),
      options_(options),
      tasks_(executor),
      id_prefix_(random_text(8, "abcdefghijklmnopqrstuvwxyz") + "-") {}

void Server::adopt(int socket, bool is_v6, const IpAddress& peer) {
  asio::post(tasks_.executor(), [this, socket, is_v6, peer] { tasks_.spawn(serve(socket, is_v6, peer)); });
}

Task<> Server::drain() {
  return tasks_.stop();
}

Task<> Server::serve(int socket, bool is_v6, IpAddress peer) {
  Socket stream(tasks_.executor(), is_v6 ? tcp::v6() : tcp::v4(), socket);
  // A hundredth at a time, since choosing looks at them all.
  if (open_connections_ >= options_.max_connections)
    make_room(Resource::sockets, open_connections_ - options_.max_connections * 99 / 100);
  const bool has_room = open_connections_ < options_.max_connections;

  Connection connection(*this, std::move(stream), peer);
  if (!std::exchange(watching_, true)) tasks_.spawn(watch());
  if (has_room) {
    co_await connection.serve();
  } else {
    co_await connection.turn_away();
  }
}

// All bounds but that on sockets are kept from here, so that a request pays nothing for them.
Task<> Server::watch() {
  while (!connections_.empty()) {
    co_await sleep_for(watch_pause);
    const auto now = Steady::now();
    std::size_t memory = 0;
    std::size_t disk = 0;
    for (Connection* connection : connections_) {
      connection->close_if_overdue(now, tasks_.stopping());
      memory += connection->held(Resource::memory);
      disk += connection->held(Resource::disk);
    }
    if (memory > options_.max_buffered_bytes)
      make_room(Resource::memory, memory - options_.max_buffered_bytes);
    if (disk > options_.max_spooled_bytes) make_room(Resource::disk, disk - options_.max_spooled_bytes);
  }
  watching_ = false;
}

void Server::make_room(Resource resource, std::size_t excess) {
  std::vector<Claim> claims;
  for (Connection* connection : connections_) {
    if (!connection->waits_for_client() || connection->held(resource) == 0) continue;
    claims.push_back({.connection = connection,
                      .client = dispatcher_.client_of(connection->request()).value_or(0),
                      .waiting_since = connection->waiting_since(),
                      .amount = connection->held(resource)});
  }
  const std::vector<Claim> ended = claims_to_end(std::move(claims), excess);
  for (const Claim& claim : ended) claim.connection->close();

  if (!may_warn()) return;
  if (ended.empty()) {
    log::warn("{} is reached by requests that are being answered, so new ones are refused",
              setting_of(resource));
  } else {
    log::warn("{} is reached, so connections that have waited longest are closed; {} holds the most",
              setting_of(resource), text_of(ended.front().connection->request().peer));
  }
}

bool Server::may_warn() {
  if (Steady::now() < next_warning_) return false;
  next_warning_ = Steady::now() + warning_pause;
  return true;
}

const std::string& Server::date() {
  if (const std::time_t now = std::time(nullptr); std::exchange(date_second_, now) != now) {
    date_ = fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(now));
  }
  return date_;
}

void Server::assign_id(Request& request) {
  if (request.id.empty()) request.id.append(id_prefix_).append(fmt::format_int(++requests_).c_str());
}

}  // namespace linli::http
