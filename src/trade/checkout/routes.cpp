#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "trade/checkout/module.hpp"

namespace linli::checkout {
namespace {

struct SingleOrder {
  VoucherId voucher_id;
  std::optional<Money> total;
  std::optional<std::int64_t> seen_revision;

  Confirmation seen() const {
    return {.total = total,
            .lines = std::vector<SeenLine>{{.voucher_id = voucher_id, .seen_revision = seen_revision}}};
  }

  // A request's id is not taken for another voucher.
  std::string subject() const { return std::to_string(voucher_id.value); }
};
BOOST_DESCRIBE_STRUCT(SingleOrder, (), (voucher_id, total, seen_revision))

struct SeveralOrders {
  VoucherId id;
  json::Integer<1, max_count> count;
  std::optional<Money> total;
  std::optional<std::int64_t> seen_revision;

  Confirmation seen() const {
    return {.total = total,
            .lines = std::vector<SeenLine>{
                {.voucher_id = id, .count = count.value, .seen_revision = seen_revision}}};
  }
};
BOOST_DESCRIBE_STRUCT(SeveralOrders, (), (id, count, total, seen_revision))

struct OneLine {
  VoucherId voucher_id;
};
BOOST_DESCRIBE_STRUCT(OneLine, (), (voucher_id))

struct Selection {
  bool selected = false;
};
BOOST_DESCRIBE_STRUCT(Selection, (), (selected))

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Service& checkout) {
  using http::Caller;
  using http::NoInput;

  routes.add({"POST", "/voucher-order", Access::user,
              "Buy one plain voucher; a total and terms that are given must hold"},
             receipts::once(runtime, [&](const Caller& caller, const SingleOrder& in,
                                         const receipts::Receipt<OrderId>& receipt) {
               return checkout.buy(*caller.user, in.voucher_id, in.seen(), receipt);
             }));

  routes.add({"POST", "/voucher/{id}/orders", Access::user,
              "Buy several of one plain voucher, or none; one order for each unit"},
             receipts::once(runtime, [&](const Caller& caller, const SeveralOrders& in,
                                         const receipts::Receipt<std::vector<OrderId>>& receipt) {
               return checkout.buy_several(*caller.user, {.voucher_id = in.id, .count = in.count.value},
                                           in.seen(), receipt);
             }));
  routes.add({"GET", "/cart", Access::user, "My cart, at today's prices"},
             [&](const Caller& caller, const NoInput&) { return checkout.lines(*caller.user); });

  routes.add({"GET", "/cart/summary", Access::user,
              "The units in my cart, and the total of the selected lines that can be bought"},
             [&](const Caller& caller, const NoInput&) { return checkout.summary(*caller.user); });

  routes.add({"PUT", "/cart/{voucherId}", Access::user, "Add a plain voucher, or set its count or selection"},
             [&](const Caller& caller, const LineEdit& in) { return checkout.put(*caller.user, in); });

  routes.add({"DELETE", "/cart/{voucherId}", Access::user, "Remove a line"},
             [&](const Caller& caller, const OneLine& in) {
               return checkout.carts().remove(*caller.user, in.voucher_id);
             });

  routes.add({"PUT", "/cart/selection", Access::user, "Select all lines, or none"},
             [&](const Caller& caller, const Selection& in) {
               return checkout.carts().select_all(*caller.user, in.selected);
             });

  routes.add({"POST", "/cart/checkout", Access::user,
              "Order all the selected lines or none; one order for each unit"},
             receipts::once(runtime, [&](const Caller& caller, const Confirmation& in,
                                         const receipts::Receipt<std::vector<OrderId>>& receipt) {
               return checkout.check_out(*caller.user, in, receipt);
             }));
}

}  // namespace linli::checkout
