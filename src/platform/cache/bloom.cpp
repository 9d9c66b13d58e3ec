#include "platform/cache/bloom.hpp"

#include <boost/container_hash/hash.hpp>

namespace linli::cache {
namespace {

constexpr std::size_t bits_per_id = 16;
constexpr std::size_t min_bits = 4096;
constexpr std::uint64_t probes = 8;

}  // namespace

Bloom::Bloom(std::span<const std::int64_t> ids) : bits_(min_bits + ids.size() * bits_per_id) {
  for (const std::int64_t id : ids) {
    for (std::uint64_t probe = 0; probe < probes; ++probe) bits_[bit(id, probe)] = true;
  }
}

bool Bloom::may_contain(std::int64_t id) const {
  for (std::uint64_t probe = 0; probe < probes; ++probe) {
    if (!bits_[bit(id, probe)]) return false;
  }
  return true;
}

std::size_t Bloom::bit(std::int64_t id, std::uint64_t probe) const {
  std::size_t hash = 0;
  boost::hash_combine(hash, probe);
  boost::hash_combine(hash, id);
  return hash % bits_.size();
}

}  // namespace linli::cache
