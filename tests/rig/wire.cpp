#include "rig/wire.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/write.hpp>

namespace linli::test {

Wire::Wire(std::uint16_t far_port, Recording recording)
    : far_port_(far_port),
      recording_(recording),
      acceptor_(loop_.executor(), {boost::asio::ip::address_v4::loopback(), 0}),
      port_(acceptor_.local_endpoint().port()) {
  loop_.run(begin());
}

Wire::~Wire() {
  loop_.run(close_all(true));
}

Task<> Wire::begin() {
  tasks_.spawn(accept());
  co_return;
}

Task<> Wire::accept() {
  while (acceptor_.is_open()) {
    const auto pair = std::make_shared<Pair>(Socket(loop_.executor()), Socket(loop_.executor()));
    boost::system::error_code error;
    co_await acceptor_.async_accept(pair->near, boost::asio::redirect_error(as_task, error));
    if (error || !acceptor_.is_open()) continue;
    pair->far.connect({boost::asio::ip::address_v4::loopback(), far_port_}, error);
    if (error) continue;
    for (Socket* socket : {&pair->near, &pair->far}) socket->set_option(boost::asio::ip::tcp::no_delay(true));
    pairs_.remove_if([](const auto& old) { return old.expired(); });
    pairs_.push_back(pair);
    tasks_.spawn(pump(pair, pair->near, pair->far));
    tasks_.spawn(pump(pair, pair->far, pair->near));
  }
}

Task<> Wire::pump(std::shared_ptr<Pair> pair, Socket& from, Socket& to) {
  std::array<char, 16 * 1024> buffer{};
  for (boost::system::error_code error; !error;) {
    const std::size_t size = co_await from.async_read_some(boost::asio::buffer(buffer),
                                                           boost::asio::redirect_error(as_task, error));
    if (recording_ == Recording::on && &to == &pair->far) sent_.append(buffer.data(), size);
    if (!error)
      co_await boost::asio::async_write(to, boost::asio::buffer(buffer, size),
                                        boost::asio::redirect_error(as_task, error));
  }
  pair->near.close();
  pair->far.close();
}

Task<> Wire::close_all(bool for_good) {
  for (const auto& held : pairs_) {
    if (const auto pair = held.lock()) {
      pair->near.close();
      pair->far.close();
    }
  }
  if (!for_good) co_return;
  acceptor_.close();
  co_await tasks_.stop();
}

}  // namespace linli::test
