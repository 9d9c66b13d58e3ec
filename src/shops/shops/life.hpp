#pragma once

#include <functional>
#include <vector>

#include "common/module/module.hpp"
#include "core/actor.hpp"
#include "platform/runtime/runtime.hpp"
#include "shops/shops/service.hpp"

namespace linli::shops {

struct StatusChange {
  ShopId id;
  Status status{};
  Reason reason;
  std::optional<Status> seen_status;  // The one that it is meant to replace.
};
BOOST_DESCRIBE_STRUCT(StatusChange, (), (id, status, reason, seen_status))

struct Merger {
  ShopId id;
  ShopId into;
  Reason reason;
};
BOOST_DESCRIBE_STRUCT(Merger, (), (id, into, reason))

// Suspending, closing, reopening and merging shops. One transaction changes the shop and publishes an event.
// The modules then follow it, each with its Module::follow_shop: for a moment in the request, which is
// usually enough, and to the end by the event.
class Life {
 public:
  Life(Runtime runtime, Service& shops, const Owners& owners, const std::vector<Module>& modules)
      : runtime_(runtime), shops_(shops), owners_(owners), modules_(modules) {}

  // Both are safe to repeat.
  Task<Result<>> set_status(UserId actor, StatusChange change);
  Task<Result<>> merge(UserId admin, Merger merger);

  // After the commit of a transaction that changed the standing of these shops.
  Task<> take_effect(std::vector<ShopId> changed);
  Task<> on_standing_changed(std::vector<ShopId> changed);

 private:
  Result<> save_status(sql::Connection& db, UserId actor, const StatusChange& change) const;
  Result<> save_merger(sql::Connection& db, UserId admin, const Merger& merger) const;
  // Gives the shops that it had no time to finish.
  Task<std::vector<ShopId>> follow_for_a_moment(std::vector<ShopId> changed);
  Task<bool> follow_until(ShopId shop, Steady::time_point deadline);

  Runtime runtime_;
  Service& shops_;
  const Owners& owners_;
  const std::vector<Module>& modules_;
};

// Moves some of a module's rows, and returns false if there were none.
using MoveSome = std::function<bool(sql::Connection&, ShopId from, ShopId into)>;

// Within the caller's transaction. It does nothing unless the shop was merged.
bool move_if_merged(sql::Connection& db, ShopId shop, const MoveSome& move_some);
// The follow_shop of a module that only has rows to move.
std::function<Task<bool>(ShopId)> when_merged(const Runtime& runtime, MoveSome move_some);

}  // namespace linli::shops
