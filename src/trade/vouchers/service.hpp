#pragma once

#include <vector>

#include "trade/vouchers/store.hpp"
#include "platform/events/topic.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::http {
class Routes;
}

namespace linli::vouchers {

class Service {
 public:
  explicit Service(Runtime runtime);

  Task<std::optional<Voucher>> find(VoucherId id);
  Task<std::vector<Voucher>> listed_at(ShopId shop);
  Task<std::map<VoucherId, Voucher>> find_all(std::vector<VoucherId> ids);
  // The listed flash sales that have not ended, earliest first; at most a hundred.
  Task<std::vector<Voucher>> open_or_coming();
  Task<Result<VoucherId>> create_plain(UserId actor, NewVoucher input);

  // After the commit of a transaction that wrote the voucher.
  Task<> invalidate(VoucherId id, ShopId shop);

  std::vector<events::Topic> topics();

 private:
  Task<> on_vouchers_changed(std::span<const std::string> events);

  Runtime runtime_;
  cache::Cache by_id_;
  cache::Cache by_shop_;
  cache::Cache on_offer_;
};

void add_routes(http::Routes& routes, Service& vouchers);

}  // namespace linli::vouchers
