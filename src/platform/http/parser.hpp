#pragma once

#include <memory>
#include <string_view>

#include "platform/http/message.hpp"
#include "platform/http/options.hpp"

namespace linli::http {

class Routes;

// Turns the bytes of one connection into requests, with Beast's parser.
class Parser {
 public:
  Parser(Request& request, const ServerOptions& options, const Routes& routes);
  ~Parser();

  // Empties the request, for the next one.
  void reset();

  // Returns how many bytes it used. The others must be given again, with more after them.
  // After a refusal the connection cannot be used further.
  Result<std::size_t> feed(std::string_view bytes);

  bool done() const;
  bool keep_alive() const;
  bool is_http_1_0() const;

  // Whether the headers are whole, and are those of an upload.
  bool is_in_upload() const;

  // True once, when the client waits for "100 Continue" before it sends the body.
  bool take_expectation();

 private:
  class Beast;
  struct State;
  std::unique_ptr<State> state_;
};

std::string_view reason_phrase(unsigned status);

}  // namespace linli::http
