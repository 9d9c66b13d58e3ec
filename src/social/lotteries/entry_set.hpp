#pragma once

#include "platform/runtime/runtime.hpp"
#include "social/lotteries/model.hpp"

namespace linli::lotteries {

// A lottery's entries as a set in Redis. Only committed entries go in, and one is withdrawn only when its
// entrant leaves the site, so a set as large as MySQL's count is taken to be complete.
class EntrySet {
 public:
  EntrySet(Runtime runtime, const Lottery& lottery) : runtime_(runtime), lottery_(lottery) {}

  Task<> add(std::vector<UserId> entrants);
  // Of a closed lottery: as many different entrants as there are prizes, or all of them.
  Task<std::vector<UserId>> pick();
  Task<> discard();

  static std::string key_of(LotteryId lottery);

 private:
  std::string key() const { return key_of(lottery_.id); }
  Task<> refill();

  Runtime runtime_;
  const Lottery lottery_;
};

}  // namespace linli::lotteries
