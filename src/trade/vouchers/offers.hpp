#pragma once

#include "trade/flash_sale/service.hpp"

// Vouchers as shoppers see them, with the live stock of flash sales.
namespace linli::shop_offers {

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
};
BOOST_DESCRIBE_STRUCT(Offer, (),
                      (id, shop_id, title, sub_title, rules, pay_value, actual_value, type, stock, begin_time,
                       end_time, total, use_from, use_until, hold_minutes, limit_per_user, new_customers_only,
                       paused))

struct Seller {
  std::string shop_name;
  std::string shop_images;
};
BOOST_DESCRIBE_STRUCT(Seller, (), (shop_name, shop_images))

class Service {
 public:
  Service(Runtime runtime, shops::Service& shops, vouchers::Service& vouchers, flash_sale::Service& sales)
      : runtime_(runtime), shops_(shops), vouchers_(vouchers), sales_(sales) {}

  Task<std::vector<Offer>> at_shop(ShopId shop);
  // The sales that are open or coming, earliest first.
  Task<std::vector<json::Merged<Offer, Seller>>> sales(http::Paging paging);

 private:
  Task<std::vector<Offer>> with_stock(std::vector<vouchers::Voucher> vouchers);

  Runtime runtime_;
  shops::Service& shops_;
  vouchers::Service& vouchers_;
  flash_sale::Service& sales_;
};

void add_routes(http::Routes& routes, Service& offers);

}  // namespace linli::shop_offers
