#pragma once

#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include "discovery/catalogue/phrase.hpp"
#include "shops/shops/geography.hpp"
#include "shops/shops/model.hpp"
#include "trade/vouchers/model.hpp"

// What search needs to know of every open shop and every deal, small enough to be read through for each
// query.
namespace linli::catalogue {

// Its place in a list of the values that many entries share.
using Shared = std::uint32_t;

struct ShopEntry {
  ShopId id;
  Phrase name;
  Phrase address;
  shops::Point place;
  ShopTypeId type;
  Shared area = 0;
  Shared hours = 0;
  std::uint32_t own_name_size = 0;  // Of the part before a bracket, in which the branch is named.
  std::int32_t score = 0;
  std::int32_t comments = 0;
  std::optional<std::int32_t> price;
};

// When a deal can be used, if it was bought now.
struct TimeOfUse {
  std::optional<Time> from;
  std::optional<Time> until;
  std::optional<shops::Week> week;
  std::vector<Day> blackout_dates;

  bool includes(Time time, const Zone& zone) const;
};

struct DealEntry {
  VoucherId id;
  Phrase title;
  Phrase items;
  std::vector<ShopId> branches;
  Money price;
  double share_paid = 1;  // Of its worth.
  Time sale_begins;
  Time sale_ends;
  bool is_paused = false;
  bool has_stock = false;
  std::unique_ptr<const TimeOfUse> time_of_use;  // Null if it has no limits.
};

// Entries side by side in memory, in no order, and found by id too.
template <class Entry>
class Shelf {
  using Key = decltype(Entry::id);

 public:
  const std::vector<Entry>& all() const { return entries_; }

  const Entry* find(Key id) const {
    const auto found = places_.find(id.value);
    return found == places_.end() ? nullptr : &entries_[found->second];
  }

  void put(Entry entry) {
    remove(entry.id);
    places_.emplace(entry.id.value, entries_.size());
    entries_.push_back(std::move(entry));
  }

  void remove(Key id) {
    const auto found = places_.find(id.value);
    if (found == places_.end()) return;
    const std::size_t place = found->second;
    std::swap(entries_[place], entries_.back());
    places_[entries_[place].id.value] = place;
    places_.erase(id.value);
    entries_.pop_back();
  }

 private:
  std::vector<Entry> entries_;
  std::unordered_map<std::int64_t, std::size_t> places_;
};

class Contents {
 public:
  // These take out what shoppers may not find.
  void put(const shops::Shop& shop);
  void put(const vouchers::Voucher& voucher, Time now);
  void remove_deals_ended_by(Time time);

  Shelf<ShopEntry> shops;
  Shelf<DealEntry> deals;
  std::vector<Phrase> areas;
  std::vector<std::optional<shops::Week>> hours;

 private:
  Shared area_named(const std::string& text);
  Shared hours_written(const std::string& text);

  std::unordered_map<std::string, Shared> area_places_;
  std::unordered_map<std::string, Shared> hours_places_;
};

}  // namespace linli::catalogue
