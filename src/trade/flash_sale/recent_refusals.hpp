#pragma once

#include <map>

#include "trade/flash_sale/model.hpp"

namespace linli::flash_sale {

// Remembers for a moment that a sale cannot be bought from, which spares Redis the crowd that comes too late
// or too early.
class RecentRefusals {
 public:
  std::optional<Verdict> find(VoucherId voucher, const Clock& clock) const {
    const auto found = entries_.find(voucher);
    if (found == entries_.end()) return std::nullopt;
    const Entry& entry = found->second;
    const bool holds = Steady::now() < entry.trusted_until && clock.now() < entry.opens_at;
    return holds ? std::optional(entry.verdict) : std::nullopt;
  }

  // `asked_at` is from before Redis was asked, so that a slow reply is not trusted for longer.
  void remember(VoucherId voucher, Verdict verdict, Steady::time_point asked_at,
                Time opens_at = Time::max()) {
    if (entries_.size() >= max_entries) entries_.clear();
    entries_.insert_or_assign(
        voucher, Entry{.verdict = verdict, .trusted_until = asked_at + lifetime, .opens_at = opens_at});
  }

  void forget(VoucherId voucher) { entries_.erase(voucher); }

 private:
  static constexpr std::size_t max_entries = 10'000;
  static constexpr Millis lifetime{500};

  struct Entry {
    Verdict verdict{};
    Steady::time_point trusted_until;
    Time opens_at;
  };

  std::map<VoucherId, Entry> entries_;
};

}  // namespace linli::flash_sale
