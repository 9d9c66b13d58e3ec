#include "trade/flash_sale/snapshot.hpp"

#include "platform/redis/decode.hpp"
#include "trade/flash_sale/keys.hpp"
#include "trade/flash_sale/scripts.hpp"

namespace linli::flash_sale {

namespace {

struct BucketField {
  std::string name;
  std::int64_t value = 0;
};
BOOST_DESCRIBE_STRUCT(BucketField, (), (name, value))

// The reply of inspect.lua.
struct Inspection {
  std::int64_t buyers = 0;
  std::vector<BucketField> fields;
};
BOOST_DESCRIBE_STRUCT(Inspection, (), (buyers, fields))

}  // namespace

Task<std::optional<Snapshot>> Snapshot::take(redis::Client& redis, VoucherId voucher, std::int64_t buckets) {
  const auto replies =
      co_await redis.run_each(scripts::inspect, list_of(buckets_of(voucher, buckets), [](Bucket bucket) {
                                return redis::ScriptCall{{keys::sale(bucket), keys::buyers(bucket)}, {}};
                              }));
  Snapshot snapshot;
  for (const redis::Reply& reply : replies) {
    const auto bucket = redis::decode<Inspection>(reply);
    Part& part = snapshot.parts_.emplace_back(Part{.buyers = bucket.buyers});
    for (const auto& [name, value] : bucket.fields) part.fields[name] = value;
    if (!part.fields.contains("epoch")) co_return std::nullopt;
  }
  co_return snapshot;
}

std::int64_t Snapshot::field_of(std::int64_t index, const std::string& field) const {
  const auto& fields = parts_.at(index).fields;
  const auto found = fields.find(field);
  return found == fields.end() ? 0 : found->second;
}

std::int64_t Snapshot::gave(std::int64_t from, std::int64_t to) const {
  return field_of(from, fmt::format("gave:{}", to));
}

std::int64_t Snapshot::got(std::int64_t from, std::int64_t to) const {
  return field_of(to, fmt::format("got:{}", from));
}

std::optional<std::int64_t> Snapshot::common(const std::string& field) const {
  for (std::int64_t index = 1; index < std::ssize(parts_); ++index) {
    if (field_of(index, field) != field_of(0, field)) return std::nullopt;
  }
  return field_of(0, field);
}

std::int64_t Snapshot::buyers() const {
  std::int64_t sum = 0;
  for (const Part& part : parts_) sum += part.buyers;
  return sum;
}

std::int64_t Snapshot::stock() const {
  std::int64_t sum = 0;
  for (std::int64_t from = 0; from < std::ssize(parts_); ++from) {
    sum += field_of(from, "stock");
    for (std::int64_t to = 0; to < std::ssize(parts_); ++to) sum += gave(from, to) - got(from, to);
  }
  return sum;
}

Task<> Snapshot::refill(redis::Client& redis, Bucket empty) const {
  const std::int64_t epoch = field_of(empty.index, "epoch");
  const auto collect = [&](std::int64_t from, std::int64_t to, std::int64_t given) {
    return redis.run(scripts::collect, {keys::sale({empty.voucher, to})}, redis::Command(epoch, from, given));
  };
  if (common("epoch") != epoch) co_return;
  std::int64_t fullest = empty.index;
  for (std::int64_t from = 0; from < std::ssize(parts_); ++from) {
    if (field_of(from, "stock") > field_of(fullest, "stock")) fullest = from;
    for (std::int64_t to = 0; to < std::ssize(parts_); ++to) {
      if (gave(from, to) > got(from, to)) co_await collect(from, to, gave(from, to));
    }
  }
  if (field_of(empty.index, "stock") > 0 || fullest == empty.index) co_return;
  const redis::Reply given = co_await redis.run_replicated(
      scripts::lend, {keys::sale({empty.voucher, fullest})}, redis::Command(epoch, empty.index));
  co_await collect(fullest, empty.index, given.integer());
}

}  // namespace linli::flash_sale
