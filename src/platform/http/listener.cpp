#include "platform/http/listener.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>

#include <linux/filter.h>
#include <array>
#include "core/async.hpp"
#include "core/errors.hpp"
#include "core/event_loop.hpp"
#include "core/log.hpp"
#include "platform/http/server.hpp"

namespace linli::http {

namespace asio = boost::asio;
using asio::ip::tcp;

namespace {

constexpr int backlog = 8192;
constexpr int max_unsent_bytes =
    256 * 1024;  // Or the kernel would hold megabytes for each reader that stalls.
constexpr Millis pause_after_failure{100};
constexpr Millis longest_handshake{20};  // From a proxy on the same network.

IpAddress to_bytes(const asio::ip::address& address) {
  return (address.is_v4() ? make_address_v6(asio::ip::v4_mapped, address.to_v4()) : address.to_v6())
      .to_bytes();
}

// Closing a listener resets the connections that it has not accepted yet, whose requests may have been sent.
// Once it ignores new ones, the rest can be accepted; a client that is ignored asks again, and is refused.
void ignore_new_connections(tcp::acceptor& acceptor) {
  constexpr std::uint32_t tcp_flags_offset = 13;
  constexpr std::uint32_t syn = 0x02;
  std::array<sock_filter, 4> drop_syn{{BPF_STMT(BPF_LD | BPF_B | BPF_ABS, tcp_flags_offset),
                                       BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, syn, 0, 1),
                                       BPF_STMT(BPF_RET | BPF_K, 0), BPF_STMT(BPF_RET | BPF_K, 0xffff'ffff)}};
  const sock_fprog program{drop_syn.size(), drop_syn.data()};
  setsockopt(acceptor.native_handle(), SOL_SOCKET, SO_ATTACH_FILTER, &program, sizeof program);
}

[[noreturn]] void explain(const std::string& host, std::uint16_t port,
                          const boost::system::error_code& error) {
  std::string_view fix = "give --host an address of this machine";
  if (error == asio::error::address_in_use)
    fix = "stop the program that uses it, or choose another with --port";
  if (error == asio::error::access_denied) fix = "choose a --port of 1024 or above";
  throw SetupError(fmt::format("cannot listen on {} port {} ({}); {}", host, port, error.message(), fix));
}

}  // namespace

struct Listener::State {
  EventLoop loop;
  TaskGroup tasks{loop.executor()};
  tcp::acceptor acceptor{loop.executor()};
  tcp::endpoint bound;

  Task<> start(std::vector<Server*> servers) {
    tasks.spawn(accept(std::move(servers)));
    co_return;
  }

  Task<> accept(std::vector<Server*> servers) {
    for (std::size_t turn = 0; acceptor.is_open(); ++turn) {
      boost::system::error_code error;
      tcp::endpoint peer;
      tcp::socket socket = co_await acceptor.async_accept(peer, asio::redirect_error(as_task, error));
      if (!error) {
        servers[turn % servers.size()]->adopt(socket.release(), bound.address().is_v6(),
                                              to_bytes(peer.address()));
      } else if (acceptor.is_open()) {
        log::warn("cannot accept a connection: {}", error.message());
        co_await tasks.rest(pause_after_failure);
      }
    }
  }

  Task<> stop() {
    if (tasks.running() > 0) {
      ignore_new_connections(acceptor);
      co_await sleep_for(longest_handshake);
    }
    acceptor.close();
    co_await tasks.stop();
  }
};

Listener::Listener(const std::string& host, std::uint16_t port) : state_(std::make_unique<State>()) {
  tcp::acceptor& acceptor = state_->acceptor;
  try {
    const auto found = tcp::resolver(acceptor.get_executor())
                           .resolve(host, std::to_string(port), tcp::resolver::numeric_service);
    const tcp::endpoint endpoint = found.begin()->endpoint();
    acceptor.open(endpoint.protocol());
    acceptor.set_option(tcp::acceptor::reuse_address(true));
    // Accepted sockets inherit these two.
    acceptor.set_option(tcp::no_delay(true));
    setsockopt(acceptor.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &max_unsent_bytes,
               sizeof max_unsent_bytes);
    acceptor.bind(endpoint);
    state_->bound = acceptor.local_endpoint();
  } catch (const boost::system::system_error& error) {
    explain(host, port, error.code());
  }
}

Listener::~Listener() {
  stop();
}

void Listener::start(std::vector<Server*> servers) {
  try {
    state_->acceptor.listen(backlog);
  } catch (const boost::system::system_error& error) {
    explain(state_->bound.address().to_string(), port(), error.code());
  }
  state_->loop.run(state_->start(std::move(servers)));
}

void Listener::stop() {
  state_->loop.run(state_->stop());
}

std::uint16_t Listener::port() const {
  return state_->bound.port();
}

std::string Listener::url() const {
  const auto address = state_->bound.address();
  return fmt::format(fmt::runtime(address.is_v6() ? "http://[{}]:{}" : "http://{}:{}"), address.to_string(),
                     port());
}

bool Listener::is_loopback() const {
  return state_->bound.address().is_loopback();
}

}  // namespace linli::http
