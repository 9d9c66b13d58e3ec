#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/import_hmdp/source_row.hpp"

namespace linli::import_hmdp {

struct Tally {
  std::string_view label;
  std::int64_t taken = 0;
  std::int64_t already_there = 0;
  std::int64_t not_taken = 0;
};

struct Observer {
  std::function<void(std::string_view label, std::int64_t done, std::int64_t total)> on_progress;
  std::function<void(std::string_view what, std::string_view reason)> on_not_taken;
};

// What became of the rows of one transaction. It is reported after the commit.
class PageOutcome {
 public:
  // `take` returns false for a row that an earlier run took, and throws BadRow.
  void attempt(std::string what, const std::function<bool()>& take) {
    try {
      ++(take() ? taken_ : already_there_);
    } catch (const BadRow& bad) {
      reasons_.emplace_back(std::move(what), bad.what());
    }
  }

  void report(Tally& tally, const Observer& observer) const {
    tally.taken += taken_;
    tally.already_there += already_there_;
    tally.not_taken += std::ssize(reasons_);
    for (const auto& [what, reason] : reasons_) observer.on_not_taken(what, reason);
  }

 private:
  std::int64_t taken_ = 0;
  std::int64_t already_there_ = 0;
  std::vector<std::pair<std::string, std::string>> reasons_;
};

}  // namespace linli::import_hmdp
