#include "rig/stand_in.hpp"

namespace linli::test {
namespace {

struct AnyPath {
  std::optional<std::string> path;
};
BOOST_DESCRIBE_STRUCT(AnyPath, (), (path))

}  // namespace

StandIn::StandIn(std::function<http::Response(const http::Request&)> answer,
                 const http::ServerOptions& options)
    : dispatcher_(routes_, {.identify = [](std::string_view) { return ready(std::optional<UserId>()); }},
                  http::Proxies::parse("").value(), 32, metrics_),
      server_(loop_.executor(), dispatcher_, uploaders_, options) {
  for (const char* path : {"/", "/{path}"}) {
    for (const char* method : {"GET", "POST"}) {
      routes_.add(
          {method, path, http::Access{}, "Anything", http::Trait::raw_body},
          [answer](const http::Caller& caller, const AnyPath&) { return ready(answer(caller.request)); });
    }
  }
  listener_.start({&server_});
}

StandIn::~StandIn() {
  listener_.stop();
  loop_.run(server_.drain());
}

}  // namespace linli::test
