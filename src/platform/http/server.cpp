#include "platform/http/server.hpp"

#include <fmt/chrono.h>
#include <fmt/compile.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>

#include "core/log.hpp"
#include "core/random.hpp"
#include "platform/http/parser.hpp"

namespace linli::http {

namespace asio = boost::asio;
using asio::ip::tcp;
using Socket = asio::basic_stream_socket<tcp, Executor>;

namespace {

constexpr std::size_t read_size = 1024;
constexpr std::size_t upload_read_size = 64 * 1024;
constexpr std::size_t uploads_at_once = 8;  // Of the largest size, on one thread.
constexpr std::size_t slowest_bytes_per_ms = 50;
constexpr Millis deadline_check_pause{100};
constexpr Millis linger_timeout{1000};

}  // namespace

// Deadlines are plain values that the server checks in passing, which costs less than a timer per read.
class Connection {
 public:
  Connection(Server& server, Socket socket, const IpAddress& peer)
      : server_(server),
        socket_(std::move(socket)),
        request_{.peer = peer},
        parser_(request_, server.options_, server.dispatcher_.routes()),
        place_(server.connections_.insert(server.connections_.end(), this)) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() {
    server_.upload_bytes_ -= upload_bytes_;
    server_.connections_.erase(place_);
  }

  Task<> serve() {
    for (bool keep_alive = true; keep_alive && !broken_;) {
      idle_ = received_.size() == 0;
      allow(idle_ ? server_.options_.idle_timeout : server_.options_.transfer_timeout);
      Result<> parsed = parse_received();
      while (parsed && !parser_.done()) {
        if (const auto size = parser_.take_upload_size()) parsed = co_await admit_upload(*size);
        if (!parsed) break;
        if (parser_.take_expectation()) co_await write("HTTP/1.1 100 Continue\r\n\r\n");
        received_.commit(co_await read());
        if (broken_) co_return;
        if (std::exchange(idle_, false)) allow(server_.options_.transfer_timeout);
        parsed = parse_received();
      }

      deadline_ = Steady::time_point::max();  // Handlers are bounded by their drivers' time-outs.
      received_.shrink_to_fit();
      server_.assign_id(request_);
      if (parsed) {
        co_await server_.dispatcher_.answer(request_, response_);
      } else {
        write_refusal(response_, parsed.error(), request_.wants_english);
      }
      keep_alive = parsed && parser_.keep_alive() && !server_.tasks_.stopping();
      if (response_.rest_of_body) {
        // HTTP/1.0 has no chunks, so there the end of the connection is the end of the body.
        keep_alive = keep_alive && !parser_.is_http_1_0();
        co_await send_in_parts(keep_alive);
      } else if (const std::string rest = send_at_once(keep_alive); !rest.empty()) {
        allow_for(rest.size());
        co_await write(rest);
      }
      if (!parsed) co_await linger();
      reset();
    }
  }

  void close_if_overdue(Steady::time_point now, bool stopping) {
    if (stopping && idle_) deadline_ = std::min(deadline_, now + server_.options_.idle_grace);
    if (now > deadline_) socket_.close();
  }

 private:
  void allow(Millis time) { deadline_ = Steady::now() + time; }

  void allow_for(std::size_t bytes) {
    allow(server_.options_.transfer_timeout + Millis{bytes / slowest_bytes_per_ms});
  }

  Task<Result<>> admit_upload(std::size_t bytes) {
    if (auto admitted = co_await server_.dispatcher_.admit_upload(request_); !admitted) co_return admitted;
    const ServerOptions& options = server_.options_;
    if (server_.upload_bytes_ + bytes >
        std::max(uploads_at_once * options.max_upload_bytes, options.max_file_bytes))
      co_return unavailable();
    server_.upload_bytes_ += upload_bytes_ = bytes;
    allow_for(bytes);
    co_return Result<>();
  }

  Task<std::size_t> read() {
    return socket_.async_read_some(received_.prepare(upload_bytes_ > 0 ? upload_read_size : read_size),
                                   asio::redirect_error(as_task, broken_));
  }

  Task<std::size_t> write(std::string_view bytes) {
    return asio::async_write(socket_, asio::buffer(bytes), asio::redirect_error(as_task, broken_));
  }

  Result<> parse_received() {
    const auto used = parser_.feed({static_cast<const char*>(received_.data().data()), received_.size()});
    if (!used) return std::unexpected(used.error());
    received_.consume(*used);
    return {};
  }

  void write_head(fmt::memory_buffer& head, bool keep_alive) const {
    std::string_view connection = "Connection: close\r\n";
    if (keep_alive) connection = parser_.is_http_1_0() ? "Connection: keep-alive\r\n" : "";
    fmt::format_to(fmt::appender(head),
                   FMT_COMPILE("HTTP/1.1 {} {}\r\nDate: {}\r\nContent-Type: {}\r\nX-Request-Id: {}\r\n{}{}"),
                   response_.status, reason_phrase(response_.status), server_.date(), response_.content_type,
                   request_.id, connection, response_.headers);
  }

  Task<> send_in_parts(bool keep_alive) {
    const bool in_chunks = !parser_.is_http_1_0();
    fmt::memory_buffer head;
    write_head(head, keep_alive);
    co_await send(to_string(head) + (in_chunks ? "Transfer-Encoding: chunked\r\n\r\n" : "\r\n"));
    if (request_.method == "HEAD") co_return;
    try {
      std::string part = std::move(response_.body);
      if (part.empty()) part = co_await response_.rest_of_body();
      while (!broken_) {
        // The chunk that is empty ends the body.
        co_await send(in_chunks ? fmt::format("{:x}\r\n{}\r\n", part.size(), part) : part);
        if (part.empty()) break;
        part = co_await response_.rest_of_body();
      }
    } catch (const std::exception& error) {
      log::warn("request {} was cut short: {}", request_.id, error.what());
      broken_ = asio::error::connection_aborted;
    }
  }

  Task<> send(std::string bytes) {
    allow_for(bytes.size());
    co_await write(bytes);
    deadline_ = Steady::time_point::max();
  }

  // Gives what the socket did not take, which is nearly always nothing. So a connection keeps no buffer.
  std::string send_at_once(bool keep_alive) {
    fmt::memory_buffer head;
    write_head(head, keep_alive);
    fmt::format_to(fmt::appender(head), FMT_COMPILE("Content-Length: {}\r\n\r\n"), response_.body.size());
    if (request_.method == "HEAD" || response_.status == 304) response_.body.clear();

    std::array parts{iovec{head.data(), head.size()}, iovec{response_.body.data(), response_.body.size()}};
    const msghdr message{.msg_iov = parts.data(), .msg_iovlen = parts.size()};
    // After a failure, the write of the rest meets it again.
    const std::size_t sent =
        std::max<ssize_t>(0, sendmsg(socket_.native_handle(), &message, MSG_DONTWAIT | MSG_NOSIGNAL));
    return sent == head.size() + response_.body.size() ? "" : (to_string(head) + response_.body).substr(sent);
  }

  // Closing with input unread would reset the connection, and the client might never see the refusal.
  Task<> linger() {
    allow(linger_timeout);
    ::shutdown(socket_.native_handle(), SHUT_WR);
    while (!broken_) co_await read();
  }

  void reset() {
    parser_.reset();
    server_.upload_bytes_ -= std::exchange(upload_bytes_, 0);
    std::string().swap(response_.body);
    response_ = {};
  }

  Server& server_;
  Socket socket_;
  boost::system::error_code broken_;
  boost::beast::flat_buffer received_;
  Request request_;
  Parser parser_;
  Response response_;

  bool idle_ = true;
  std::size_t upload_bytes_ = 0;
  Steady::time_point deadline_;
  std::list<Connection*>::iterator place_;
};

Server::Server(const Executor& executor, Dispatcher& dispatcher, ServerOptions options)
    : dispatcher_(dispatcher),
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
  if (connections_.size() >= options_.max_connections) co_return;
  Connection connection(*this, std::move(stream), peer);
  if (!std::exchange(watching_, true)) tasks_.spawn(close_overdue());
  co_await connection.serve();
}

Task<> Server::close_overdue() {
  while (!connections_.empty()) {
    co_await sleep_for(deadline_check_pause);
    const auto now = Steady::now();
    for (Connection* connection : connections_) connection->close_if_overdue(now, tasks_.stopping());
  }
  watching_ = false;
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
