#include "rig/http_client.hpp"

#include <fmt/core.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/json/parse.hpp>

#include "core/lists.hpp"

namespace linli::test {

namespace asio = boost::asio;
namespace beast = boost::beast;

namespace {

asio::io_context& context() {
  static asio::io_context unused_by_blocking_calls;
  return unused_by_blocking_calls;
}

}  // namespace

Json parse_json(std::string_view text) {
  return boost::json::parse(text);
}

std::string Call::wire() const {
  return fmt::format("{} {} HTTP/1.1\r\nHost: test\r\nContent-Length: {}\r\n{}{}\r\n{}", method, target,
                     body.size(), token.empty() ? "" : "authorization: " + token + "\r\n", headers, body);
}

std::string Reply::code() const {
  if (status == 0) return "no reply";
  const Json envelope = parse_json(body);
  return envelope.at("success").as_bool() ? "ok" : std::string(envelope.at("code").as_string());
}

std::string Reply::message() const {
  return std::string(parse_json(body).at("errorMsg").as_string());
}

Json Reply::data() const {
  if (code() != "ok" || !body.contains("\"data\"")) throw std::runtime_error("no data in: " + body);
  return parse_json(body).at("data");
}

std::string Reply::text() const {
  return std::string(data().as_string());
}

std::int64_t Reply::number() const {
  return data().as_int64();
}

struct Connection::State {
  asio::ip::tcp::socket socket{context()};
  beast::flat_buffer buffer;
};

Connection::Connection(std::uint16_t port) : state_(std::make_unique<State>()) {
  boost::system::error_code shows_on_first_use;
  state_->socket.connect({asio::ip::address_v4::loopback(), port}, shows_on_first_use);
}

Connection::Connection(Connection&&) noexcept = default;
Connection::~Connection() = default;

bool Connection::send(std::string_view bytes) {
  boost::system::error_code error;
  asio::write(state_->socket, asio::buffer(bytes), error);
  return !error;
}

Reply Connection::receive(bool has_body) {
  beast::http::response_parser<beast::http::string_body> parser;
  parser.skip(!has_body);
  boost::system::error_code error;
  beast::http::read(state_->socket, state_->buffer, parser, error);
  if (error) return {};
  Reply reply{.status = parser.get().result_int(), .body = parser.get().body()};
  for (const auto& field : parser.get()) reply.headers.emplace(field.name_string(), field.value());
  return reply;
}

Reply Connection::call(const Call& call) {
  send(call.wire());
  return receive(call.method != "HEAD");
}

Reply Client::get(std::string target, std::string token) const {
  return call({.target = std::move(target), .token = std::move(token)});
}

Reply Client::post(std::string target, std::string token, std::string body) const {
  return call(
      {.method = "POST", .target = std::move(target), .token = std::move(token), .body = std::move(body)});
}

Reply Client::put(std::string target, std::string token, std::string body) const {
  return call(
      {.method = "PUT", .target = std::move(target), .token = std::move(token), .body = std::move(body)});
}

std::vector<Reply> Client::at_once(const std::vector<Call>& calls) const {
  std::vector<Connection> connections;
  while (connections.size() < calls.size()) connections.emplace_back(port);
  for (std::size_t i = 0; i < calls.size(); ++i) connections[i].send(calls[i].wire());
  std::vector<Reply> replies;
  replies.reserve(calls.size());
  for (Connection& connection : connections) replies.push_back(connection.receive());
  return replies;
}

Call Client::purchase(std::int64_t voucher, std::string token) {
  return {.method = "POST",
          .target = fmt::format("/voucher-order/seckill/{}", voucher),
          .token = std::move(token)};
}

std::map<std::string, int> count_codes(const std::vector<Reply>& replies) {
  std::map<std::string, int> counts;
  for (const Reply& reply : replies) ++counts[reply.code()];
  return counts;
}

std::vector<std::int64_t> ids_in(const Json& list) {
  return list_of(list.as_array(), [](const Json& item) { return item.at("id").as_int64(); });
}

}  // namespace linli::test
