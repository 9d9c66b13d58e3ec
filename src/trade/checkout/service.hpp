#pragma once

#include "common/receipts/receipt.hpp"
#include "platform/ids/generator.hpp"
#include "shops/shops/service.hpp"
#include "trade/checkout/purchases.hpp"
#include "trade/vouchers/service.hpp"

// Plain vouchers, bought singly or from the cart.
namespace linli::checkout {

struct PricedLine : CartLine {
  std::string title;
  ShopId shop_id;
  std::string shop_name;
  std::string shop_images;
  Money pay_value;
  Money actual_value;
  std::optional<std::int64_t> limit_per_user;
  std::int64_t revision = 1;
  std::optional<std::int64_t> stock;
  std::optional<std::string> problem;  // The code with which checkout would refuse it.
};
BOOST_DESCRIBE_STRUCT(PricedLine, (CartLine),
                      (title, shop_id, shop_name, shop_images, pay_value, actual_value, limit_per_user,
                       revision, stock, problem))

struct CartSummary {
  std::int64_t count = 0;  // Of all lines.
  std::int64_t total = 0;  // Fen, of the selected ones that can be bought.
};
BOOST_DESCRIBE_STRUCT(CartSummary, (), (count, total))

class Service {
 public:
  Service(Runtime runtime, shops::Service& shops, vouchers::Service& vouchers, ids::Generator& order_ids)
      : runtime_(runtime), shops_(shops), vouchers_(vouchers), order_ids_(order_ids) {}

  Task<Result<OrderId>> buy(UserId user, VoucherId voucher, Confirmation seen,
                            receipts::Receipt<OrderId> receipt);
  Task<Result<std::vector<OrderId>>> buy_several(UserId user, CartLine line, Confirmation seen,
                                                 receipts::Receipt<std::vector<OrderId>> receipt);
  Task<Result<std::vector<OrderId>>> check_out(UserId user, Confirmation seen,
                                               receipts::Receipt<std::vector<OrderId>> receipt);

  Task<std::vector<PricedLine>> lines(UserId user);
  Task<CartSummary> summary(UserId user);
  Task<Result<>> put(UserId user, LineEdit edit);
  Carts& carts() { return carts_; }

 private:
  // The reply is the orders' ids, or the only one.
  template <class Reply>
  Task<Result<Reply>> order(UserId user, Cart cart, Confirmation seen, receipts::Receipt<Reply> receipt);
  // With ids for its orders.
  Task<Purchase> prepare(UserId user, const Cart& cart);

  Runtime runtime_;
  shops::Service& shops_;
  vouchers::Service& vouchers_;
  ids::Generator& order_ids_;
  Carts carts_{runtime_.redis};
};

}  // namespace linli::checkout
