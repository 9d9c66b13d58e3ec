#pragma once

#include <boost/json/value.hpp>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace linli::test {

using Json = boost::json::value;

Json parse_json(std::string_view text);

struct Call {
  std::string method = "GET";
  std::string target;
  std::string token;
  std::string body;
  std::string headers;  // Each ending in CRLF.

  std::string wire() const;
};

struct Reply {
  unsigned status = 0;  // Zero if the connection ended without one.
  std::map<std::string, std::string> headers;
  std::string body;

  // "ok" for a success, otherwise the refusal's code.
  std::string code() const;
  std::string message() const;

  // Throws, showing the body, if there is none.
  Json data() const;
  std::string text() const;
  std::int64_t number() const;
};

// A blocking connection to a server on loopback.
class Connection {
 public:
  explicit Connection(std::uint16_t port);
  Connection(Connection&&) noexcept;
  ~Connection();

  // Returns false if the server has closed it.
  bool send(std::string_view bytes);
  Reply receive(bool has_body = true);
  Reply call(const Call& call);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Makes every call on a connection of its own.
struct Client {
  std::uint16_t port = 0;

  Reply call(const Call& call) const { return Connection(port).call(call); }
  Reply get(std::string target, std::string token = "") const;
  Reply post(std::string target, std::string token = "", std::string body = "") const;
  Reply put(std::string target, std::string token, std::string body) const;
  Reply patch(std::string target, std::string token, std::string body) const {
    return call(
        {.method = "PATCH", .target = std::move(target), .token = std::move(token), .body = std::move(body)});
  }
  Reply remove(std::string target, std::string token) const {
    return call({.method = "DELETE", .target = std::move(target), .token = std::move(token)});
  }
  Reply buy(std::int64_t voucher, std::string token) const {
    return call(purchase(voucher, std::move(token)));
  }

  // Opens all connections, then sends all calls, and only then reads the replies.
  std::vector<Reply> at_once(const std::vector<Call>& calls) const;

  static Call purchase(std::int64_t voucher, std::string token);
};

std::map<std::string, int> count_codes(const std::vector<Reply>& replies);

// Of an array of objects.
std::vector<std::int64_t> ids_in(const Json& list);

}  // namespace linli::test
