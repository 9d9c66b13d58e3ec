#include "tools/import_hmdp/source_redis.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <set>

#include "core/text.hpp"
#include "people/accounts/model.hpp"
#include "people/check_ins/store.hpp"
#include "platform/redis/scan.hpp"
#include "social/likes/store.hpp"
#include "tools/import_hmdp/tables.hpp"
#include "trade/flash_sale/store.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::import_hmdp {
namespace {

using redis::Command;

constexpr std::int64_t entries_per_page = 500;

std::int64_t imported(sql::Connection& db, std::string_view table, std::string_view id) {
  const auto number = parse_integer(id);
  if (!number || !was_taken(db, table, *number)) {
    throw BadRow(fmt::format("'{}' is missing from {} or was not taken", id, table));
  }
  return *number;
}

// In a flat array of names and values.
const redis::Reply& field_of(const redis::Reply& fields, std::string_view name) {
  static const redis::Reply none;
  for (std::size_t i = 0; i + 1 < fields.items.size(); i += 2) {
    if (fields[i].text == name) return fields[i + 1];
  }
  return none;
}

bool take_queued_order(sql::Connection& db, const redis::Reply& entry, bool acknowledged) {
  const OrderId id{parse_integer(field_of(entry[1], "id").text).value_or(0)};
  if (id.value <= 0) throw BadRow("it has no order id");
  const UserId user{imported(db, "tb_user", field_of(entry[1], "userId").text)};
  const VoucherId voucher{imported(db, "tb_voucher", field_of(entry[1], "voucherId").text)};
  if (const auto stored = orders::store::find_all(db, {id}); !stored.empty()) {
    if (stored.front().user_id != user) throw BadRow("Linli has another order with that id");
    return false;
  }
  if (acknowledged) throw BadRow("hm-dianping has handled it, and refused or since deleted the order");

  const auto sale = flash_sale::store::lock(db, voucher);
  if (!sale) throw BadRow("its voucher is no flash sale");
  if (sale->stock == 0) throw BadRow("its sale has no unit left");
  const Time accepted{Millis{parse_integer(split(entry[0].text, "-").front()).value()}};
  const orders::OrderForm form{terms_of(vouchers::store::find(db, voucher).value()), true};
  if (!flash_sale::store::adopt(db, form.fill_as(orders::Status::reserved, id, user, accepted))) {
    throw BadRow(fmt::format("user {} already has a live order in that flash sale", user.value));
  }
  return true;
}

}  // namespace

Task<std::vector<Tally>> SourceRedis::take_all() {
  std::vector<Tally> tallies;
  tallies.push_back(
      co_await take_keys("queued orders", "stream.orders", "stream", &SourceRedis::take_orders));
  tallies.push_back(co_await take_keys("likers", "blog:liked:*", "zset", &SourceRedis::take_likers));
  tallies.push_back(co_await take_keys("check-ins", "sign:*", "string", &SourceRedis::take_check_ins));
  tallies.push_back(co_await take_keys("logins", "login:token:*", "hash", &SourceRedis::take_login));
  co_return tallies;
}

Task<Tally> SourceRedis::take_keys(std::string_view label, std::string_view pattern, std::string_view type,
                                   TakeKey take) {
  const auto scanned = co_await redis::scan_keys(source_, std::string(pattern));
  const std::set<std::string> keys(scanned.begin(), scanned.end());

  Tally tally{.label = label};
  std::int64_t done = 0;
  for (const std::string& key : keys) {
    const std::string found = (co_await source_.call(Command("TYPE", key))).text;
    if (found == type) {
      co_await (this->*take)(key, tally);
    } else if (found != "none") {
      ++tally.not_taken;
      observer_.on_not_taken(key, fmt::format("it is a {}, not a {}", found, type));
    }
    observer_.on_progress(label, ++done, std::ssize(keys));
  }
  co_return tally;
}

Task<> SourceRedis::take_likers(const std::string& key, Tally& tally) {
  const std::string_view blog = split(key, ":").back();
  for (std::int64_t first = 0;; first += entries_per_page) {
    const redis::Reply page =
        co_await source_.call(Command("ZRANGE", key, first, first + entries_per_page - 1, "WITHSCORES"));
    if (page.items.empty()) break;
    std::vector<Item> items;
    for (std::size_t i = 0; i < page.items.size(); i += 2) {
      items.emplace_back(key + " " + page[i].text, [&, i](sql::Connection& db) {
        const double time = std::clamp(parse_number(page[i + 1].text).value_or(0), 0.0, 1e14);
        return likes::store::adopt(db, {imported(db, "tb_blog", blog)},
                                   {imported(db, "tb_user", page[i].text)},
                                   Time{Millis{static_cast<std::int64_t>(time)}});
      });
    }
    co_await take_items(items, tally);
  }
}

Task<> SourceRedis::take_check_ins(const std::string& key, Tally& tally) {
  auto parts = split(key, ":");
  parts.resize(3);
  const std::string_view month = parts[2];
  const auto first = month.size() == 6
                         ? parse_day(fmt::format("{}-{}-01", month.substr(0, 4), month.substr(4)))
                         : std::nullopt;
  const check_ins::Month bits =
      check_ins::from_bitmap((co_await source_.call(Command("GETRANGE", key, 0, 3))).text);

  std::vector<Item> items;
  for (std::size_t bit = 0; bit < bits.size(); ++bit) {
    if (!bits[bit]) continue;
    items.emplace_back(fmt::format("{} day {}", key, bit + 1), [&, bit](sql::Connection& db) {
      if (!first) throw BadRow("its key is not sign:<user>:<yyyyMM>");
      const Day day = *first + std::chrono::days{bit};
      if (day >= first_of_next_month(*first)) throw BadRow("its month has no such day");
      return check_ins::store::insert(db, {imported(db, "tb_user", parts[1])}, day, std::nullopt);
    });
  }
  co_await take_items(items, tally);
}

// Each is on record by its hash, so that a repeat does not bring back a login that has ended since.
Task<> SourceRedis::take_login(const std::string& key, Tally& tally) {
  const std::string token(split(key, ":").back());
  const std::string owner = (co_await source_.call(Command("HGET", key, "id"))).text;
  const std::int64_t taken_before = tally.taken;
  std::int64_t hash = 0;
  co_await take_items({{"a login of user " + owner,
                        [&](sql::Connection& db) {
                          if (!accounts::looks_like_token(token))
                            throw BadRow("its token is not 32 hex digits");
                          imported(db, "tb_user", owner);
                          hash = *db.query_one<std::int64_t>("SELECT CONV(LEFT(SHA2(?, 256), 15), 16, 10)",
                                                             token);
                          return !was_taken(db, "login", hash);
                        }}},
                      tally);
  if (tally.taken == taken_before) co_return;
  co_await logins_.adopt(token, {*parse_integer(owner)});
  co_await runtime_.sql.transaction([hash](sql::Connection& db) { record_taken(db, "login", hash, 0); });
}

Task<> SourceRedis::take_orders(const std::string& key, Tally& tally) {
  for (std::string from = "-";;) {
    const redis::Reply page =
        co_await source_.call(Command("XRANGE", key, from, "+", "COUNT", entries_per_page));
    if (page.items.empty()) break;
    std::vector<Item> items;
    for (const redis::Reply& entry : page.items) {
      const bool acknowledged = co_await was_acknowledged(key, entry[0].text);
      items.emplace_back(key + " " + entry[0].text, [&entry, acknowledged](sql::Connection& db) {
        return take_queued_order(db, entry, acknowledged);
      });
    }
    co_await take_items(items, tally);
    from = "(" + page.items.back()[0].text;
  }
}

// hm-dianping never trims its stream, so most entries are long dealt with.
Task<bool> SourceRedis::was_acknowledged(const std::string& key, const std::string& entry) {
  const redis::Reply groups = co_await source_.call(Command("XINFO", "GROUPS", key));
  for (const redis::Reply& group : groups.items) {
    const auto found = co_await source_.pipeline(
        {Command("XRANGE", key, entry, field_of(group, "last-delivered-id").text, "COUNT", 1),
         Command("XPENDING", key, field_of(group, "name").text, entry, entry, 1)});
    if (!found[0].items.empty() && found[1].items.empty()) co_return true;
  }
  co_return false;
}

Task<> SourceRedis::take_items(const std::vector<Item>& items, Tally& tally) {
  const PageOutcome outcome = co_await runtime_.sql.transaction([&](sql::Connection& db) {
    PageOutcome page;
    for (const Item& item : items) page.attempt(item.name, [&] { return item.take(db); });
    return page;
  });
  outcome.report(tally, observer_);
}

}  // namespace linli::import_hmdp
