#include "discovery/catalogue/catalogue.hpp"

#include "shops/shops/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::catalogue {
namespace {

constexpr std::int64_t rows_per_read = 1000;

}  // namespace

void Catalogue::catch_up(sql::Connection& db) {
  const std::scoped_lock turn(catching_up_);
  // Read first: what changes during the load is then loaded again.
  const change_log::Stamp latest = change_log::latest(db);
  if (latest == seen_) return;
  // The stamps go back if the database is restored.
  if (!seen_ || latest < *seen_) return replace_contents(load_all(db), latest);
  load_changes(db, *seen_);
  seen_ = latest;
}

Task<> Catalogue::keep_fresh() {
  return pool_.read([this](sql::Connection& db) {
    catch_up(db);
    renew_if_old(db);
  });
}

// Searches go on with the old contents meanwhile.
void Catalogue::renew_if_old(sql::Connection& db) {
  {
    const std::scoped_lock turn(catching_up_);
    if (Steady::now() < loaded_at_ + std::chrono::days{1}) return;
    loaded_at_ = Steady::now();
  }
  const change_log::Stamp latest = change_log::latest(db);
  Contents fresh = load_all(db);
  const std::scoped_lock turn(catching_up_);
  replace_contents(std::move(fresh), latest);
}

void Catalogue::replace_contents(Contents fresh, change_log::Stamp stamp) {
  const std::unique_lock writing(contents_mutex_);
  contents_ = std::move(fresh);
  seen_ = stamp;
  loaded_at_ = Steady::now();
}

Contents Catalogue::load_all(sql::Connection& db) const {
  const Time now = clock_.now();
  Contents fresh;
  for (auto part = shops::store::after(db, {}, rows_per_read); !part.empty();
       part = shops::store::after(db, part.back().id, rows_per_read)) {
    for (const shops::Shop& shop : part) fresh.put(shop);
  }
  for (auto part = vouchers::store::shown_after(db, {}, now, rows_per_read); !part.empty();
       part = vouchers::store::shown_after(db, part.back().id, now, rows_per_read)) {
    for (const vouchers::Voucher& voucher : part) fresh.put(voucher, now);
  }
  return fresh;
}

void Catalogue::load_changes(sql::Connection& db, change_log::Stamp after) {
  const Time now = clock_.now();
  const auto changed_shops = change_log::changed_after(db, change_log::Kind::shop, after);
  const auto changed_deals = change_log::changed_after(db, change_log::Kind::voucher, after);
  const std::unique_lock writing(contents_mutex_);
  for (const auto ids : sql::runs_of(changed_shops, 512)) {
    for (const shops::Shop& shop : shops::store::find_all(db, {ids.begin(), ids.end()})) contents_.put(shop);
  }
  for (const auto ids : sql::runs_of(changed_deals, 512)) {
    for (const vouchers::Voucher& voucher : vouchers::store::find_all(db, {ids.begin(), ids.end()}))
      contents_.put(voucher, now);
  }
}

}  // namespace linli::catalogue
