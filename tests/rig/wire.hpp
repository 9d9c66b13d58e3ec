#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <list>
#include <memory>

#include "core/event_loop.hpp"
#include "core/task_group.hpp"

namespace linli::test {

// Passes connections on to a port on loopback, until it is told to cut them.
class Wire {
 public:
  enum class Recording { off, on };

  explicit Wire(std::uint16_t far_port, Recording recording = Recording::off);
  ~Wire();

  std::uint16_t port() const { return port_; }
  // What is on its way is lost. New connections pass again.
  void cut() { loop_.run(close_all(false)); }

  // What has gone to the far side since the last call.
  std::string take_sent() { return loop_.run(take()); }

 private:
  using Socket = boost::asio::ip::tcp::socket;
  struct Pair {
    Socket near;
    Socket far;
  };

  Task<> begin();
  Task<> accept();
  Task<> close_all(bool for_good);
  Task<std::string> take() { co_return std::exchange(sent_, {}); }
  Task<> pump(std::shared_ptr<Pair> pair, Socket& from, Socket& to);

  const std::uint16_t far_port_;
  const Recording recording_;
  std::string sent_;
  EventLoop loop_;
  TaskGroup tasks_{loop_.executor()};
  boost::asio::ip::tcp::acceptor acceptor_;
  const std::uint16_t port_;
  std::list<std::weak_ptr<Pair>> pairs_;
};

}  // namespace linli::test
