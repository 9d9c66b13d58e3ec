#pragma once

#include "app/worker.hpp"
#include "platform/http/server.hpp"
#include "platform/limits/limiter.hpp"

namespace linli::app {

// A worker that serves HTTP. Its destructor finishes the requests that have begun.
class Api {
 public:
  Api(Site& site, std::size_t thread_count);
  ~Api();

  http::Server& server() { return server_; }

 private:
  void add_business_routes(const Site& site);
  http::Guards guards();

  Worker worker_;
  limits::FloodLimiter per_address_;
  limits::FloodLimiter per_user_;
  limits::FloodLimiter per_hot_id_;
  http::Routes routes_;
  std::string openapi_;
  http::Dispatcher dispatcher_;
  http::Server server_;
};

}  // namespace linli::app
