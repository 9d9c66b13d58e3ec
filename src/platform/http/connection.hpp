#pragma once

#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>

#include "core/scratch_file.hpp"
#include "platform/http/parser.hpp"
#include "platform/http/server.hpp"

namespace linli::http {

using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor>;

// Reads one client's requests and sends their replies. Deadlines are plain values that the server checks in
// passing, which costs less than a timer per read.
class Connection {
 public:
  Connection(Server& server, Socket socket, const IpAddress& peer);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  Task<> serve();
  // Answers 503 without reading a request.
  Task<> turn_away();

  void close();
  void close_if_overdue(Steady::time_point now, bool stopping);

  // If not, a handler is at work, which closing would not end.
  bool waits_for_client() const { return deadline_ != no_deadline && socket_.is_open(); }
  Steady::time_point waiting_since() const { return waiting_since_; }
  std::size_t held(Resource resource) const;
  const Request& request() const { return request_; }

 private:
  static constexpr Steady::time_point no_deadline = Steady::time_point::max();

  struct Upload {
    Uploaders::Place place;
    ScratchFile body;
    std::size_t bytes = 0;
  };

  void allow(Millis time);
  void note_progress(std::size_t bytes);

  Task<std::size_t> read();
  Task<std::size_t> invite_body();
  Result<> parse_received();
  Task<Result<>> receive_upload();
  Task<Result<>> spool_body();

  void write_head(fmt::memory_buffer& head, bool keep_alive) const;
  std::string send_at_once(bool keep_alive);
  Task<> send_in_parts(bool keep_alive);
  Task<> send(std::string bytes);
  Task<> linger();
  void reset();

  Server& server_;
  Socket socket_;
  boost::system::error_code broken_;
  boost::beast::flat_buffer received_;
  Request request_;
  Parser parser_;
  Response response_;
  std::unique_ptr<Upload> upload_;

  bool idle_ = true;
  Steady::time_point deadline_ = no_deadline;
  Steady::time_point waiting_since_;
  std::size_t sending_bytes_ = 0;
  std::list<Connection*>::iterator place_;
};

}  // namespace linli::http
