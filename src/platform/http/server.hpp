#pragma once

#include <list>
#include <string>

#include "core/task_group.hpp"
#include "platform/http/dispatcher.hpp"
#include "platform/http/options.hpp"

namespace linli::http {

class Connection;

// Serves HTTP/1.1 connections on one thread.
class Server {
 public:
  Server(const Executor& executor, Dispatcher& dispatcher, ServerOptions options);

  // Takes over an accepted socket. The only function that another thread may call.
  void adopt(int socket, bool is_v6, const IpAddress& peer);

  // Answers the requests that have begun, then closes every connection.
  Task<> drain();

 private:
  friend class Connection;

  Task<> serve(int socket, bool is_v6, IpAddress peer);
  Task<> close_overdue();
  const std::string& date();
  void assign_id(Request& request);

  Dispatcher& dispatcher_;
  const ServerOptions options_;
  TaskGroup tasks_;
  std::list<Connection*> connections_;
  bool watching_ = false;
  std::size_t upload_bytes_ = 0;  // Set aside for the uploads under way.
  const std::string id_prefix_;
  std::uint64_t requests_ = 0;
  std::time_t date_second_ = 0;
  std::string date_;
};

}  // namespace linli::http
