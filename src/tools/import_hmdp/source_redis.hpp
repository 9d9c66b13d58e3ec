#pragma once

#include "people/accounts/logins.hpp"
#include "tools/import_hmdp/tally.hpp"

namespace linli::import_hmdp {

// Takes what hm-dianping keeps only in Redis, after its tables have been taken. It only reads there.
class SourceRedis {
 public:
  SourceRedis(Runtime runtime, redis::Client& source, accounts::Logins& logins, const Observer& observer)
      : runtime_(runtime), source_(source), logins_(logins), observer_(observer) {}

  Task<std::vector<Tally>> take_all();

 private:
  // Something that can be taken: `take` returns false if it already was, and throws BadRow.
  struct Item {
    std::string name;
    std::function<bool(sql::Connection&)> take;
  };
  using TakeKey = Task<> (SourceRedis::*)(const std::string& key, Tally& tally);

  Task<Tally> take_keys(std::string_view label, std::string_view pattern, std::string_view type,
                        TakeKey take);
  Task<> take_likers(const std::string& key, Tally& tally);
  Task<> take_check_ins(const std::string& key, Tally& tally);
  Task<> take_login(const std::string& key, Tally& tally);
  Task<> take_orders(const std::string& key, Tally& tally);
  Task<bool> was_acknowledged(const std::string& key, const std::string& entry);

  Task<> take_items(const std::vector<Item>& items, Tally& tally);

  Runtime runtime_;
  redis::Client& source_;
  accounts::Logins& logins_;
  const Observer& observer_;
};

}  // namespace linli::import_hmdp
