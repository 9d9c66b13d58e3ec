#pragma once

#include "shops/shops/service.hpp"
#include "trade/vouchers/model.hpp"
#include "trade/vouchers/sales.hpp"
#include "trade/vouchers/service.hpp"

// Vouchers as shoppers see them, with the live stock of flash sales.
namespace linli::vouchers {

struct Offer {
  VoucherId id;
  ShopId shop_id;
  std::string title;
  std::optional<std::string> sub_title;
  std::optional<std::string> rules;
  Money pay_value;
  Money actual_value;
  std::int64_t type = 0;
  std::optional<std::int64_t> stock;
  std::optional<Time> begin_time;
  std::optional<Time> end_time;
  std::optional<std::int64_t> total;
  std::optional<Time> use_from;
  std::optional<Time> use_until;
  std::optional<std::int64_t> hold_minutes;
  std::optional<std::int64_t> limit_per_user;
  bool new_customers_only = false;
  bool paused = false;
  std::int64_t revision = 1;
};
BOOST_DESCRIBE_STRUCT(Offer, (),
                      (id, shop_id, title, sub_title, rules, pay_value, actual_value, type, stock, begin_time,
                       end_time, total, use_from, use_until, hold_minutes, limit_per_user, new_customers_only,
                       paused, revision))

struct Seller {
  std::string shop_name;
  std::string shop_images;
};
BOOST_DESCRIBE_STRUCT(Seller, (), (shop_name, shop_images))

class Offers {
 public:
  Offers(Runtime runtime, shops::Service& shops, Service& vouchers, Sales& sales)
      : runtime_(runtime), shops_(shops), vouchers_(vouchers), sales_(sales) {}

  Task<std::vector<Offer>> at_shop(ShopId shop);
  // The sales that are open or coming, earliest first.
  Task<std::vector<json::Merged<Offer, Seller>>> sales(http::Paging paging);

 private:
  Task<std::vector<Offer>> with_stock(std::vector<Voucher> vouchers);

  Runtime runtime_;
  shops::Service& shops_;
  Service& vouchers_;
  Sales& sales_;
};

}  // namespace linli::vouchers
