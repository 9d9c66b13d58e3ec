#pragma once

#include <memory>
#include <vector>

#include "app/site.hpp"
#include "platform/http/listener.hpp"

namespace linli::events {
class Broker;
}

namespace linli::app {

class Api;
struct Worker;

// A serving process: threads for HTTP, and one for background work, as far as its role has them. It is
// serving once it is made. Its destructor stops listening, answers the requests under way, and stores the
// orders that it accepted.
class Node {
 public:
  Node(Site& site, http::Listener& listener);
  ~Node();

 private:
  http::Listener& listener_;
  std::unique_ptr<events::Broker> broker_;
  std::unique_ptr<Worker> background_;
  std::vector<std::unique_ptr<Api>> apis_;
};

}  // namespace linli::app
