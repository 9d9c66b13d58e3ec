#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "platform/json/fields.hpp"
#include "trade/till/module.hpp"

namespace linli::till {
namespace {

struct Code {
  json::Text<1, 64> code;
};
BOOST_DESCRIBE_STRUCT(Code, (), (code))

// Its receipt is the order's history. A stored reply would keep the buyer's name after they have left the
// site.
struct Redemption : Code {
  std::optional<receipts::RequestId> request_id;
};
BOOST_DESCRIBE_STRUCT(Redemption, (Code), (request_id))

}  // namespace

void add_routes(http::Routes& routes, Service& till) {
  using http::Caller;
  routes.add(
      {"GET", "/redeem/{code}", Access::staff, "The order behind a code, or why it cannot be redeemed"},
      [&](const Caller& caller, const Code& in) { return till.look_up(*caller.user, in.code.value); });
  routes.add(
      {"POST", "/redeem", Access::staff, "Redeem a code; a repeat with the same requestId succeeds again"},
      [&](const Caller& caller, const Redemption& in) {
        return till.redeem(*caller.user, in.code.value, json::value_if_given(in.request_id));
      });
}

}  // namespace linli::till
