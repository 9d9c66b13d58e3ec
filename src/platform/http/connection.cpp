#include "platform/http/connection.hpp"

#include <fmt/compile.h>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/write.hpp>

#include "core/errors.hpp"
#include "core/log.hpp"

namespace linli::http {

namespace asio = boost::asio;

namespace {

constexpr std::size_t read_size = 1024;
constexpr std::size_t upload_read_size = 64 * 1024;
constexpr std::chrono::microseconds slowest_byte{20};  // 50 kB a second.
constexpr Millis linger_timeout{1000};

}  // namespace

Connection::Connection(Server& server, Socket socket, const IpAddress& peer)
    : server_(server),
      socket_(std::move(socket)),
      request_{.peer = peer},
      parser_(request_, server.options_, server.dispatcher_.routes()),
      place_(server.connections_.insert(server.connections_.end(), this)) {
  ++server_.open_connections_;
}

Connection::~Connection() {
  close();
  server_.connections_.erase(place_);
}

Task<> Connection::serve() {
  for (bool keep_alive = true; keep_alive && !broken_;) {
    idle_ = received_.size() == 0;
    allow(idle_ ? server_.options_.idle_timeout : server_.options_.transfer_timeout);
    Result<> parsed = parse_received();
    while (parsed && !parser_.done()) {
      if (parser_.is_in_upload()) {
        parsed = co_await receive_upload();
        if (broken_) co_return;
        break;
      }
      if (parser_.take_expectation()) co_await invite_body();
      received_.commit(co_await read());
      if (broken_) co_return;
      if (std::exchange(idle_, false)) allow(server_.options_.transfer_timeout);
      parsed = parse_received();
    }

    deadline_ = no_deadline;  // Handlers are bounded by their drivers' time-outs.
    received_.shrink_to_fit();
    server_.assign_id(request_);
    if (parsed) {
      co_await server_.dispatcher_.answer(request_, response_);
    } else {
      write_refusal(response_, parsed.error(), request_.wants_english);
    }
    upload_.reset();
    keep_alive = parsed && parser_.keep_alive() && !server_.tasks_.stopping();
    if (response_.rest_of_body) {
      // HTTP/1.0 has no chunks, so there the end of the connection is the end of the body.
      keep_alive = keep_alive && !parser_.is_http_1_0();
      co_await send_in_parts(keep_alive);
    } else if (std::string rest = send_at_once(keep_alive); !rest.empty()) {
      co_await send(std::move(rest));
    }
    reset();
    if (!parsed) co_await linger();
  }
}

Task<> Connection::turn_away() {
  server_.assign_id(request_);
  // Which language the client wants is not known.
  const std::string text = "连接太多，请稍后再试 / The server has too many connections; try again shortly";
  write_refusal(response_, {"unavailable", text, text, Refusal::Kind::unavailable}, false);
  send_at_once(false);
  co_await linger();
}

void Connection::close() {
  if (!socket_.is_open()) return;
  boost::system::error_code closed_anyway;
  socket_.close(closed_anyway);
  --server_.open_connections_;
}

void Connection::close_if_overdue(Steady::time_point now, bool stopping) {
  if (stopping && idle_) deadline_ = std::min(deadline_, now + server_.options_.idle_grace);
  if (now > deadline_) close();
}

std::size_t Connection::held(Resource resource) const {
  if (resource == Resource::sockets) return socket_.is_open() ? 1 : 0;
  if (idle_ || !socket_.is_open()) return 0;
  if (resource == Resource::disk) return upload_ ? upload_->bytes : 0;
  return waits_for_client() ? received_.capacity() + request_.body.capacity() + sending_bytes_ : 0;
}

void Connection::allow(Millis time) {
  waiting_since_ = Steady::now();
  deadline_ = waiting_since_ + time;
}

// Bytes earn time, so a large transfer may take long. But a quick start does not pay for a long stall.
void Connection::note_progress(std::size_t bytes) {
  const ServerOptions& options = server_.options_;
  waiting_since_ = Steady::now();
  deadline_ = std::min(deadline_ + slowest_byte * static_cast<std::int64_t>(bytes),
                       waiting_since_ + std::max(options.idle_timeout, options.transfer_timeout));
}

Task<std::size_t> Connection::read() {
  return socket_.async_read_some(received_.prepare(upload_ ? upload_read_size : read_size),
                                 asio::redirect_error(as_task, broken_));
}

Task<std::size_t> Connection::invite_body() {
  constexpr std::string_view invitation = "HTTP/1.1 100 Continue\r\n\r\n";
  return asio::async_write(socket_, asio::buffer(invitation), asio::redirect_error(as_task, broken_));
}

Result<> Connection::parse_received() {
  const auto used = parser_.feed({static_cast<const char*>(received_.data().data()), received_.size()});
  if (!used) return std::unexpected(used.error());
  received_.consume(*used);
  return {};
}

Task<Result<>> Connection::receive_upload() {
  const Result<UserId> user = co_await server_.dispatcher_.admit_upload(request_);
  if (!user) co_return std::unexpected(user.error());
  Uploaders::Place place = server_.uploaders_.enter(*user);
  if (!place) co_return too_many_uploads_at_once();
  try {
    upload_ = std::make_unique<Upload>(std::move(place));
    co_return co_await spool_body();
  } catch (const Unavailable& outage) {
    if (server_.may_warn()) log::warn("an upload was refused: {}", outage.what());
    co_return unavailable();
  }
}

Task<Result<>> Connection::spool_body() {
  allow(server_.options_.transfer_timeout);
  if (parser_.take_expectation()) co_await invite_body();
  while (!parser_.done()) {
    received_.commit(co_await read());
    if (broken_) co_return Result<>();
    if (auto parsed = parse_received(); !parsed) co_return parsed;
    // The framing of chunks earns no time.
    note_progress(request_.body.size());
    upload_->body.append(request_.body);
    upload_->bytes += request_.body.size();
    std::string().swap(request_.body);
  }
  const auto body = upload_->body.map();
  request_.spooled_body = {body.data(), body.size()};
  co_return Result<>();
}

void Connection::write_head(fmt::memory_buffer& head, bool keep_alive) const {
  std::string_view connection = "Connection: close\r\n";
  if (keep_alive) connection = parser_.is_http_1_0() ? "Connection: keep-alive\r\n" : "";
  fmt::format_to(fmt::appender(head),
                 FMT_COMPILE("HTTP/1.1 {} {}\r\nDate: {}\r\nContent-Type: {}\r\nX-Request-Id: {}\r\n{}{}"),
                 response_.status, reason_phrase(response_.status), server_.date(), response_.content_type,
                 request_.id, connection, response_.headers);
}

// Gives what the socket did not take, which is nearly always nothing. So a connection keeps no buffer.
std::string Connection::send_at_once(bool keep_alive) {
  std::string body = std::move(response_.body);
  fmt::memory_buffer head;
  write_head(head, keep_alive);
  if (response_.status == 304) {
    head.append(std::string_view("\r\n"));
  } else {
    fmt::format_to(fmt::appender(head), FMT_COMPILE("Content-Length: {}\r\n\r\n"), body.size());
  }
  if (request_.method == "HEAD" || response_.status == 304) body.clear();

  std::array parts{iovec{head.data(), head.size()}, iovec{body.data(), body.size()}};
  const msghdr message{.msg_iov = parts.data(), .msg_iovlen = parts.size()};
  // After a failure, the write of the rest meets it again.
  const std::size_t sent =
      std::max<ssize_t>(0, sendmsg(socket_.native_handle(), &message, MSG_DONTWAIT | MSG_NOSIGNAL));
  return sent >= head.size() ? body.substr(sent - head.size()) : to_string(head).substr(sent) + body;
}

Task<> Connection::send_in_parts(bool keep_alive) {
  const bool in_chunks = !parser_.is_http_1_0();
  fmt::memory_buffer head;
  write_head(head, keep_alive);
  co_await send(to_string(head) + (in_chunks ? "Transfer-Encoding: chunked\r\n\r\n" : "\r\n"));
  if (request_.method == "HEAD") co_return;
  try {
    for (bool is_last = false; !is_last && !broken_;) {
      std::string part = std::exchange(response_.body, {});
      if (part.empty()) part = co_await response_.rest_of_body();
      is_last = part.empty();  // As a chunk, it ends the body.
      if (in_chunks) part = fmt::format("{:x}\r\n{}\r\n", part.size(), part);
      co_await send(std::move(part));
    }
  } catch (const std::exception& error) {
    log::warn("request {} was cut short: {}", request_.id, error.what());
    broken_ = asio::error::connection_aborted;
  }
  // Without chunks, only a reset tells the client that the body is not whole.
  const ::linger reset_at_close{.l_onoff = 1, .l_linger = 0};
  if (broken_ && !in_chunks)
    setsockopt(socket_.native_handle(), SOL_SOCKET, SO_LINGER, &reset_at_close, sizeof reset_at_close);
}

Task<> Connection::send(std::string bytes) {
  allow(server_.options_.transfer_timeout);
  sending_bytes_ = bytes.capacity();
  for (std::string_view rest = bytes; !rest.empty() && !broken_;) {
    const std::size_t sent =
        co_await socket_.async_write_some(asio::buffer(rest), asio::redirect_error(as_task, broken_));
    rest.remove_prefix(sent);
    note_progress(sent);
  }
  sending_bytes_ = 0;
  deadline_ = no_deadline;
}

// Closing with input unread would reset the connection, and the client might never see the refusal.
Task<> Connection::linger() {
  allow(linger_timeout);
  ::shutdown(socket_.native_handle(), SHUT_WR);
  while (!broken_) co_await read();
}

void Connection::reset() {
  parser_.reset();
  std::string().swap(response_.body);
  response_ = {};
}

}  // namespace linli::http
