#include "drill/deployment.hpp"

#include <fmt/format.h>

#include "rig/wait.hpp"

namespace linli::test::drill {
namespace {

RedisGroup::Kind kind_of(Topology topology) {
  if (topology == Topology::sentinel) return RedisGroup::Kind::sentinel;
  return topology == Topology::cluster ? RedisGroup::Kind::cluster : RedisGroup::Kind::single;
}

std::size_t replicas_in(Topology topology) {
  if (topology == Topology::sentinel) return 2;
  return topology == Topology::cluster ? 1 : 0;
}

// For a fault that is over as soon as it has struck.
std::function<Steady::time_point()> instant(std::function<void()> strike) {
  return [strike = std::move(strike)] {
    const auto struck = Steady::now();
    strike();
    return struck;
  };
}

}  // namespace

Deployment::Deployment(Topology topology, std::minstd_rand& dice)
    : topology_(topology),
      dice_(dice),
      redis_(folder_.path() / "redis", kind_of(topology), replicas_in(topology)),
      rabbit_(topology == Topology::rabbitmq ? std::make_unique<RabbitServer>() : nullptr),
      rabbit_wire_(rabbit_ ? std::make_unique<Wire>(rabbit_->port) : nullptr) {
  if (rabbit_) rabbit_->save_new_queues();
  alipay_.send_notices_to(port());
}

std::vector<std::string> Deployment::flags() {
  // The demo shows login codes, which the crowd needs after each wipe.
  std::vector<std::string> all{"--demo",
                               "--commission-bps=333",
                               "--code-cooldown-seconds=0",
                               "--codes-per-phone-per-day=100000",
                               "--trusted-proxies=127.0.0.1",
                               "--mysql=" + mysql_.url() + "?ca=" + mysql_.certificate.file,
                               "--redis=" + redis_.url()};
  std::ranges::copy(flags_for(alipay_.added_to({})), std::back_inserter(all));
  if (topology_ == Topology::sentinel) all.emplace_back("--redis-wait-replicas=1");
  if (rabbit_) all.push_back(fmt::format("--amqp=amqp://127.0.0.1:{}", rabbit_wire_->port()));
  return all;
}

// From less than Redis's time-out to more than a lock's lease.
void Deployment::pause() {
  constexpr std::array pauses{300, 1200, 3500};
  std::this_thread::sleep_for(Millis{pauses.at(dice_() % pauses.size())});
}

std::vector<Fault> Deployment::faults(const std::string& key) {
  std::vector<Fault> all;
  add_kill_and_freeze(all, "linli", [this]() -> Daemon& { return second_.daemon; });
  all.push_back({"cut linli", instant([this] { first_wire_.cut(); })});
  add_kill_and_freeze(all, "nginx", [this]() -> Daemon& { return nginx_.daemon; });
  add_kill_and_freeze(all, "mysql", [this]() -> Daemon& { return mysql_.daemon; });
  all.push_back({"cut mysql", instant([this] { mysql_.cut_connections(); })});
  add_redis_faults(all, key);
  if (rabbit_) {
    add_kill_and_freeze(all, "rabbitmq", [this]() -> Daemon& { return rabbit_->daemon; });
    all.push_back({"cut rabbitmq", instant([this] { rabbit_wire_->cut(); })});
  }
  return all;
}

void Deployment::add_kill_and_freeze(std::vector<Fault>& faults, const std::string& name,
                                     std::function<Daemon&()> choose, Allowance of_kill) {
  const auto kill = [this, choose] {
    Daemon& daemon = choose();
    daemon.stop(SIGKILL);
    pause();
    daemon.start();
    return Steady::now();
  };
  const auto freeze = [this, choose] {
    const Daemon& daemon = choose();
    daemon.send(SIGSTOP);
    pause();
    daemon.send(SIGCONT);
    return Steady::now();
  };
  faults.insert(faults.end(), {{"kill " + name, kill, of_kill}, {"freeze " + name, freeze}});
}

void Deployment::add_redis_faults(std::vector<Fault>& faults, const std::string& key) {
  constexpr Allowance loss{true, true};
  const auto on_masters = [this](const redis::Command& command) {
    return instant([this, command] {
      for (const RedisGroup::Node* master : redis_.masters()) master->ask(command);
    });
  };
  faults.push_back({"cut redis", on_masters(redis::Command("CLIENT", "KILL", "TYPE", "normal"))});
  faults.push_back({"wipe redis", on_masters(redis::Command("FLUSHALL")), loss});
  if (replicas_in(topology_) == 0) {
    add_kill_and_freeze(faults, "redis", [this]() -> Daemon& { return redis_.nodes.front().daemon; },
                        {.reloaded_likes = true});
    faults.push_back({"old redis snapshot", [this] { return restart_from_snapshot(); }, loss});
    return;
  }
  // The sentinels' site waits for a replica, so losing its master may cost no order.
  const Allowance of_failover{topology_ == Topology::cluster, true};
  faults.push_back({"kill redis master", [this, &key] { return lose_master(key, SIGKILL); }, of_failover});
  faults.push_back({"freeze redis master", [this, &key] { return lose_master(key, SIGSTOP); }, of_failover});
  faults.push_back({"planned failover", instant([this, &key] { redis_.hand_over(key); }),
                    topology_ == Topology::cluster ? Allowance{.reloaded_likes = true} : loss});
  if (topology_ == Topology::sentinel) {
    add_kill_and_freeze(faults, "sentinel", [this]() -> Daemon& {
      return redis_.sentinels.at(dice_() % redis_.sentinels.size()).daemon;
    });
  } else {
    faults.push_back(
        {"wipe one shard", instant([this, &key] { redis_.master_of(key).call("FLUSHALL"); }), loss});
    faults.push_back(
        {"move a slot",
         instant([this, &key] { redis_.move_slot(key, [] { std::this_thread::sleep_for(Millis{300}); }); }),
         {.reloaded_likes = true}});
  }
}

Steady::time_point Deployment::lose_master(const std::string& key, int signal) {
  RedisGroup::Node& master = redis_.master_of(key);
  const auto other_masters = [&] {
    return std::ranges::count_if(
        redis_.nodes, [&](const RedisGroup::Node& node) { return &node != &master && node.is_master(); });
  };
  const auto before = other_masters();
  master.daemon.send(signal);
  const auto struck = Steady::now();
  const bool replaced = eventually([&] {
    std::this_thread::sleep_for(Millis{100});
    return other_masters() > before;
  });
  if (!replaced) throw std::runtime_error("no replica took the master's place");
  std::this_thread::sleep_for(Millis{1500});
  if (signal == SIGKILL) master.daemon.stop();
  master.daemon.send(SIGCONT);
  master.daemon.start();
  return struck;
}

Steady::time_point Deployment::restart_from_snapshot() {
  namespace fs = std::filesystem;
  RedisGroup::Node& node = redis_.nodes.front();
  const TemporaryFolder snapshot;
  node.daemon.send(SIGSTOP);
  fs::copy(node.folder, snapshot.path(), fs::copy_options::recursive);
  node.daemon.send(SIGCONT);
  pause();
  node.daemon.stop();
  fs::remove_all(node.folder);
  fs::copy(snapshot.path(), node.folder, fs::copy_options::recursive);
  node.daemon.start();
  return Steady::now();
}

}  // namespace linli::test::drill
