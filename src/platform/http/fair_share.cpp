#include "platform/http/fair_share.hpp"

#include <algorithm>
#include <unordered_map>

namespace linli::http {

std::vector<Claim> claims_to_end(std::vector<Claim> claims, std::size_t excess) {
  struct Ranked {
    std::size_t held = 0;  // By its client, once that client's older claims have ended.
    Claim claim;
  };

  std::ranges::sort(claims, std::greater(), &Claim::waiting_since);
  std::unordered_map<std::int64_t, std::size_t> held_by;
  std::vector<Ranked> ranking;
  ranking.reserve(claims.size());
  for (const Claim& claim : claims) ranking.push_back({held_by[claim.client] += claim.amount, claim});
  std::ranges::sort(ranking, [](const Ranked& a, const Ranked& b) {
    return a.held != b.held ? a.held < b.held : a.claim.waiting_since > b.claim.waiting_since;
  });

  std::vector<Claim> ended;
  for (std::size_t freed = 0; freed < excess && !ranking.empty(); ranking.pop_back()) {
    freed += ended.emplace_back(ranking.back().claim).amount;
  }
  return ended;
}

}  // namespace linli::http
