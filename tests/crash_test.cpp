#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <fstream>
#include <mutex>
#include <set>

#include "rig/wait.hpp"
#include "support/program.hpp"

namespace linli::test {
namespace {

// The real program, with private servers of its own.
class PrivateSite : public testing::Test {
 protected:
  explicit PrivateSite(const std::string& name = "data") : data(folder.path() / name) {}

  void start() {
    server.emplace(Arguments{"serve", "--demo", "--port", "0", "--threads", "2", "--data", data});
    port = server->wait_until_serving().port;
  }

  Finished linli(Arguments arguments) const {
    arguments.insert(arguments.end(), {"--data", data});
    return run_linli(std::move(arguments));
  }

  std::vector<std::string> query(const std::string& text) const {
    return linli({"sql", "-N", "-e", text}).lines();
  }

  bool servers_run() const {
    return !app::FileLock(data / "run/mysql.alive").try_lock() ||
           !app::FileLock(data / "run/redis.alive").try_lock();
  }

  TemporaryFolder folder;
  const std::filesystem::path data;
  std::optional<Program> server;
  std::atomic<std::uint16_t> port = 0;
};

// Buyers who keep trying until each has heard yes or no.
class Rush {
 public:
  Rush(const std::atomic<std::uint16_t>& port, std::int64_t sale, std::vector<std::string> tokens)
      : port_(port), sale_(sale), tokens_(std::move(tokens)) {
    while (threads_.size() < 8) threads_.emplace_back([this](const std::stop_token& stop) { buy(stop); });
  }

  // Lets buyers in up to this number, so that a fault always finds the sale under way.
  void admit(std::size_t buyers) { admitted_ = std::min(buyers, tokens_.size()); }

  [[nodiscard]] bool reaches(std::size_t answered) const {
    return eventually([&] { return answered_ >= answered; });
  }

  std::set<std::string> order_ids() {
    const std::scoped_lock lock(mutex_);
    return order_ids_;
  }

 private:
  void buy(const std::stop_token& stop) {
    for (std::size_t next = 0; (next = next_++) < tokens_.size(); ++answered_) {
      while (next >= admitted_ || !try_to_buy(tokens_[next])) {
        if (stop.stop_requested()) return;
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
      }
    }
  }

  bool try_to_buy(const std::string& token) {
    const Reply reply = Client{port_}.buy(sale_, token);
    const std::string code = reply.code();
    if (code != "ok") return code == "already_ordered" || code == "sold_out";
    const std::scoped_lock lock(mutex_);
    EXPECT_TRUE(order_ids_.insert(reply.text()).second);
    return true;
  }

  const std::atomic<std::uint16_t>& port_;
  const std::int64_t sale_;
  const std::vector<std::string> tokens_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> admitted_ = 0;
  std::atomic<std::size_t> answered_ = 0;
  std::mutex mutex_;
  std::set<std::string> order_ids_;
  std::vector<std::jthread> threads_;
};

TEST_F(PrivateSite, LosesNoOrderWhenLinliRedisAndMariadbAreKilledInTurn) {
  start();
  const std::string sale = linli({"sale", "create", "--shop", "1", "--stock", "5000"}).lines().at(0);
  Rush rush(port, std::stoll(sale), linli({"user", "tokens", "--count", "6000"}).lines());

  rush.admit(1500);
  ASSERT_TRUE(rush.reaches(500));
  server->stop(SIGKILL);
  start();

  rush.admit(3000);
  ASSERT_TRUE(rush.reaches(2000));
  std::ignore = Outage(Server::redis, data);

  rush.admit(4500);
  ASSERT_TRUE(rush.reaches(3500));
  std::ignore = Outage(Server::mysql, data);

  rush.admit(6000);
  ASSERT_TRUE(rush.reaches(6000));
  ASSERT_TRUE(eventually(
      [&] { return query("SELECT stock FROM flash_sale WHERE voucher_id = " + sale).at(0) == "0"; }));

  const auto rows = query("SELECT id FROM voucher_order WHERE status = 'unpaid'");
  const std::set<std::string> stored(rows.begin(), rows.end());
  const std::set<std::string> handed_out = rush.order_ids();
  EXPECT_TRUE(std::ranges::includes(stored, handed_out));
  // Each of the eight may have missed its answer at each of two deaths.
  EXPECT_GE(handed_out.size(), 5000 - 16);
  EXPECT_THAT(query("SELECT COUNT(*), COUNT(DISTINCT user_id) FROM voucher_order WHERE is_flash"),
              testing::ElementsAre("5000\t5000"));
  EXPECT_EQ(linli({"audit"}).exit_code, 0);
}

TEST_F(PrivateSite, StoresWhatWasPendingAtAKillWithoutAnotherPurchase) {
  start();
  const std::int64_t sale = std::stoll(linli({"sale", "create", "--shop", "1", "--stock", "5"}).output);
  const std::string token = linli({"user", "token", "13800000000"}).lines().at(0);
  const pid_t redis = pid_of(Server::redis, data);
  std::string order;
  {
    const Outage outage(Server::mysql, data);
    order = Client{port}.buy(sale, token).text();
    server->stop(SIGKILL);
  }
  start();
  EXPECT_EQ(pid_of(Server::redis, data), redis) << "the server that was left behind is adopted";
  EXPECT_TRUE(
      eventually([&] { return query("SELECT id FROM voucher_order WHERE is_flash").at(0) == order; }));
}

TEST_F(PrivateSite, LeavesTheTemporaryTablesOfOtherServersAlone) {
  const TemporaryFolder shared;
  const auto table = shared.path() / "#sql-temptable-1-1-0.MAI";
  std::ofstream(table) << "rows";
  const Finished run =
      run_linli({"sql", "-e", "SELECT 1", "--data", data}, {"TMPDIR=" + shared.path().string()});
  EXPECT_EQ(run.exit_code, 0) << run.errors;
  EXPECT_EQ(read_file(table), "rows");
}

struct DeepPrivateSite : PrivateSite {
  DeepPrivateSite() : PrivateSite("数据 " + std::string(120, 'd')) {}
};

TEST_F(DeepPrivateSite, StopsItsServersWithTheLastProcessThatUsesThem) {
  start();
  const std::int64_t sale = std::stoll(linli({"sale", "create", "--shop", "1", "--stock", "5"}).output);
  const std::string token = linli({"user", "token", "13800000000"}).lines().at(0);
  EXPECT_TRUE(servers_run());
  const std::string order = Client{port}.buy(sale, token).text();

  const Finished stopped = server->stop(SIGINT);
  EXPECT_EQ(stopped.exit_code, 0) << stopped.errors;
  EXPECT_FALSE(servers_run());
  EXPECT_THAT(query("SELECT id FROM voucher_order WHERE is_flash"), testing::ElementsAre(order));
  EXPECT_FALSE(servers_run());
}

}  // namespace
}  // namespace linli::test
