#pragma once

#include "common/receipts/receipt.hpp"
#include "discovery/banners/store.hpp"
#include "platform/cache/cache.hpp"
#include "platform/runtime/runtime.hpp"
#include "trade/vouchers/offers.hpp"

namespace linli::banners {

struct Collection : Face {
  std::vector<vouchers::ListedDeal> vouchers;
};
BOOST_DESCRIBE_STRUCT(Collection, (Face), (vouchers))

struct NamedVoucher {
  VoucherId id;
  std::string title;
  std::string shop_name;
};
BOOST_DESCRIBE_STRUCT(NamedVoucher, (), (id, title, shop_name))

struct BannerRow : Banner {
  std::vector<NamedVoucher> vouchers;
};
BOOST_DESCRIBE_STRUCT(BannerRow, (Banner), (vouchers))

sql::Table<BannerRow> banner_table(sql::Connection& db, Page page);

class Service {
 public:
  Service(Runtime runtime, vouchers::Service& vouchers, vouchers::Offers& offers);

  // Of those whose time it is and that have a deal to show, the five that began last.
  Task<std::vector<Face>> showing();
  // Outside its time, only an admin can read it.
  Task<Result<Collection>> read(BannerId id, std::optional<UserId> reader);

  Task<Result<BannerId>> create(UserId admin, NewBanner input, receipts::Receipt<BannerId> receipt);
  Task<Result<>> edit(UserId admin, BannerEdit edit);
  Task<Result<>> remove(UserId admin, BannerId id);

  Task<> invalidate(std::vector<BannerId> ids);

 private:
  Task<bool> has_a_deal(Banner banner);

  Runtime runtime_;
  vouchers::Service& vouchers_;
  vouchers::Offers& offers_;
  cache::Cache by_id_;
  cache::Cache unended_;
};

}  // namespace linli::banners
