#pragma once

#include <list>
#include <string>

#include "core/task_group.hpp"
#include "platform/http/dispatcher.hpp"
#include "platform/http/options.hpp"
#include "platform/http/uploaders.hpp"

namespace linli::http {

class Connection;

enum class Resource { sockets, memory, disk };

// Serves HTTP/1.1 connections on one thread, and keeps what they hold within its options.
class Server {
 public:
  Server(const Executor& executor, Dispatcher& dispatcher, Uploaders& uploaders, ServerOptions options);

  // Takes over an accepted socket. The only function that another thread may call.
  void adopt(int socket, bool is_v6, const IpAddress& peer);

  // Answers the requests that have begun, then closes every connection.
  Task<> drain();

 private:
  friend class Connection;

  Task<> serve(int socket, bool is_v6, IpAddress peer);
  Task<> watch();
  void make_room(Resource resource, std::size_t excess);
  bool may_warn();
  const std::string& date();
  void assign_id(Request& request);

  Dispatcher& dispatcher_;
  Uploaders& uploaders_;
  const ServerOptions options_;
  TaskGroup tasks_;
  std::list<Connection*> connections_;
  std::size_t open_connections_ = 0;  // One that has been closed stays in the list until it notices.
  bool watching_ = false;
  Steady::time_point next_warning_;
  const std::string id_prefix_;
  std::uint64_t requests_ = 0;
  std::time_t date_second_ = 0;
  std::string date_;
};

}  // namespace linli::http
