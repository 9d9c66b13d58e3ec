#include <algorithm>
#include <map>
#include <set>

#include "core/async.hpp"
#include "core/errors.hpp"
#include "core/log.hpp"
#include "platform/redis/router.hpp"
#include "platform/redis/slots.hpp"

namespace linli::redis {
namespace {

constexpr Millis map_pause{1000};
constexpr Millis map_pause_in_trouble{100};
constexpr Millis redirect_pause{10};

// A Redis Cluster. A command that a node redirects has not run there, so it is safe to send again.
class SlotRouter : public Router {
 public:
  SlotRouter(const Executor& executor, Address address, Millis timeout)
      : address_(std::move(address)), timeout_(timeout), tasks_(executor) {}

  Task<> start() override {
    std::string failure;
    for (const Endpoint& seed : address_.seeds) {
      try {
        co_await learn_slots_from(node_at(seed));
        // Until a channel has connected, it does not know its server's id.
        for (const Node& master : masters()) co_await best_effort(greet(master));
        tasks_.spawn(keep_learning());
        co_return;
      } catch (const std::runtime_error& error) {
        failure = error.what();
      }
    }
    throw Unavailable(failure);
  }

  Task<> stop() override {
    stopped_ = true;
    for (const auto& [endpoint, node] : std::map(nodes_)) co_await node->stop();
    co_await tasks_.stop();
  }

  Task<> exchange(std::span<const Command> commands, std::span<Reply> replies,
                  std::int64_t replicas) override {
    const auto deadline = Steady::now() + timeout_;
    std::vector<Errand> errands;
    errands.reserve(commands.size());
    for (std::size_t i = 0; i < commands.size(); ++i) {
      errands.push_back({&commands[i], &replies[i], slot_of(first_key_of(commands[i])), nullptr});
    }
    for (int round = 0; !errands.empty(); ++round) {
      if (Steady::now() > deadline) throw Unavailable("Redis: a slot is still being moved");
      if (round > 1) co_await sleep_for(redirect_pause);
      errands = co_await send(std::move(errands), replicas);
    }
  }

  const Channel& master_of(std::string_view key) const override { return *owner_of(slot_of(key)); }

  std::vector<std::shared_ptr<Channel>> masters() const override {
    std::set<Node> distinct;
    for (const Node& owner : owners_) {
      if (owner) distinct.insert(owner);
    }
    return {distinct.begin(), distinct.end()};
  }

 private:
  using Node = std::shared_ptr<Channel>;

  struct Errand {
    const Command* command;
    Reply* reply;
    std::size_t slot;
    Node importer;  // After an ASK, the node to try once in place of the slot's owner.
  };

  // The errands for one node, which go in one write.
  struct Trip {
    std::vector<Errand> errands;
    std::vector<Command> commands;
    std::vector<Reply> replies;
    std::exception_ptr failure;
    Signal done;
  };

  static Task<> greet(Node node) { co_await node->call(Command("PING")); }

  static Task<> travel(Node node, Trip& trip, std::int64_t replicas) {
    trip.replies.resize(trip.commands.size());
    try {
      co_await node->exchange(trip.commands, trip.replies, replicas);
    } catch (const std::exception&) {
      trip.failure = std::current_exception();
    }
    trip.done.fire();
  }

  // Gives the errands that must be sent again.
  Task<std::vector<Errand>> send(std::vector<Errand> errands, std::int64_t replicas) {
    std::map<Node, Trip> trips;
    for (Errand& errand : errands) {
      Trip& trip = trips[errand.importer ? errand.importer : owner_of(errand.slot)];
      if (errand.importer) trip.commands.emplace_back("ASKING");
      trip.commands.push_back(*errand.command);
      trip.errands.push_back(std::move(errand));
    }
    for (auto& [node, trip] : trips) tasks_.spawn(travel(node, trip, replicas));
    for (auto& [node, trip] : trips) co_await trip.done.wait();

    std::vector<Errand> again;
    for (auto& [node, trip] : trips) {
      if (trip.failure) std::rethrow_exception(trip.failure);
      auto reply = trip.replies.begin();
      for (Errand& errand : trip.errands) {
        if (std::exchange(errand.importer, nullptr)) ++reply;
        *errand.reply = std::move(*reply++);
        if (redirect(errand, node->address().host)) again.push_back(std::move(errand));
      }
    }
    co_return again;
  }

  bool redirect(Errand& errand, const std::string& host) {
    if (errand.reply->type != Reply::Type::error) return false;
    const auto order = parse_redirect(errand.reply->text, host);
    if (order) (order->is_permanent ? owners_[errand.slot] : errand.importer) = node_at(order->to);
    return order || errand.reply->text.starts_with("TRYAGAIN");
  }

  Node node_at(const Endpoint& endpoint) {
    if (stopped_) throw Unavailable("stopping");
    Node& node = nodes_[endpoint];
    if (!node) node = std::make_shared<Channel>(tasks_.executor(), address_.at(endpoint), timeout_);
    return node;
  }

  // Any node can say where a slot is.
  const Node& owner_of(std::size_t slot) const {
    return owners_[slot] ? owners_[slot] : nodes_.begin()->second;
  }

  // The node may be behind the times, so it takes no slot from a working master of a later epoch.
  Task<> learn_slots_from(Node node) {
    const Reply nodes = co_await node->call(Command("CLUSTER", "NODES"));
    for (const Shard& shard : parse_shards(nodes.text, node->address().host)) {
      const Node master = node_at(shard.master);
      if (shard.epoch > master->term()) master->set_term(shard.epoch);
      for (const auto& [first, last] : shard.slots) {
        for (std::size_t slot = first; slot <= last; ++slot) {
          Node& owner = owners_.at(slot);
          if (owner != master && (!owner || owner->is_down() || owner->term() < shard.epoch)) owner = master;
        }
      }
    }
  }

  Task<> keep_learning() {
    Steady::time_point next_routine = Steady::now() + map_pause;
    for (std::size_t turn = 0; !tasks_.stopping(); co_await tasks_.rest(map_pause_in_trouble)) {
      std::vector<Node> working;
      for (const auto& [endpoint, node] : nodes_) {
        if (!node->is_down()) working.push_back(node);
      }
      if (working.empty() || (working.size() == nodes_.size() && Steady::now() < next_routine)) continue;
      next_routine = Steady::now() + map_pause;
      try {
        co_await learn_slots_from(working[turn++ % working.size()]);
        co_await drop_a_dead_node();
      } catch (const std::exception& error) {
        log::debug("cannot read the cluster's slots: {}", error.what());
      }
    }
  }

  Task<> drop_a_dead_node() {
    const auto dead = std::ranges::find_if(nodes_, [this](const auto& entry) {
      return entry.second->is_down() && std::ranges::count(address_.seeds, entry.first) == 0 &&
             std::ranges::count(owners_, entry.second) == 0;
    });
    if (dead == nodes_.end()) co_return;
    const Node node = nodes_.extract(dead).mapped();
    co_await node->stop();
  }

  const Address address_;
  const Millis timeout_;
  TaskGroup tasks_;
  std::map<Endpoint, Node> nodes_;
  std::vector<Node> owners_{slot_count};
  bool stopped_ = false;
};

}  // namespace

std::unique_ptr<Router> route_by_slot(const Executor& executor, Address address, Millis timeout) {
  return std::make_unique<SlotRouter>(executor, std::move(address), timeout);
}

}  // namespace linli::redis
