#include "platform/http/routes.hpp"
#include "admin/desk/module.hpp"
#include "admin/desk/search.hpp"
#include "admin/desk/story.hpp"
#include "common/module/access.hpp"
#include "platform/json/fields.hpp"

namespace linli::desk {
namespace {

struct Question {
  json::Text<1, 80> q;
};
BOOST_DESCRIBE_STRUCT(Question, (), (q))

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Service& desk, Phones& phones) {
  using http::Caller;
  using Receipt = receipts::Receipt<>;
  routes.add({"GET", "/admin/desk", Access::support,
              "Find people by a phone or its last digits, an order's id or code, or a trade number"},
             [&](const Caller& caller, const Question& in) {
               return runtime.reports.read(*caller.user,
                                           [&](sql::Connection& db) { return search(db, in.q.value); });
             });
  routes.add(
      {"GET", "/admin/orders/{id}", Access::back_office, "An order with its history, payments and entries"},
      [&](const Caller& caller, const http::One<OrderId>& in) {
        return runtime.reports.read(*caller.user, [&](sql::Connection& db) { return story_of(db, in.id); });
      });

  routes.add({"POST", "/admin/orders/{id}/undo-redeem", Access::support, "Take back an order's latest use"},
             receipts::once(runtime, [&](const Caller& caller, const Correction& in, const Receipt& receipt) {
               return desk.undo_use(*caller.user, in, receipt);
             }));
  routes.add(
      {"POST", "/admin/orders/{id}/refund", Access::support,
       "Refund its unused part or, with its uses taken back, all of it"},
      receipts::once(runtime, [&](const Caller& caller, const RefundOrder& in, const Receipt& receipt) {
        return desk.refund(*caller.user, in, receipt);
      }));
  routes.add({"POST", "/admin/orders/{id}/cancel", Access::support, "Cancel an unpaid or reserved order"},
             receipts::once(runtime, [&](const Caller& caller, const Correction& in, const Receipt& receipt) {
               return desk.cancel(*caller.user, in, receipt);
             }));
  routes.add(
      {"POST", "/admin/orders/{id}/extend", Access::support, "Let an unused order last until that time"},
      receipts::once(runtime, [&](const Caller& caller, const ExtendOrder& in, const Receipt& receipt) {
        return desk.extend(*caller.user, in, receipt);
      }));

  routes.add({"PUT", "/user/phone", Access::user,
              "Change my phone, with a code for each number, and end my other logins"},
             [&](const Caller& caller, const accounts::NewPhone& in) {
               return phones.change_own(*caller.user, std::string(caller.token), in);
             });
  routes.add(
      {"PUT", "/admin/users/{id}/phone", Access::support,
       "Change a person's phone, which ends their logins and drops their password"},
      [&](const Caller& caller, const OthersPhone& in) { return phones.change_for(*caller.user, in); });
}

}  // namespace linli::desk
