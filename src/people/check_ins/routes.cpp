#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "people/check_ins/module.hpp"

namespace linli::check_ins {
namespace {

struct OneMonth {
  std::optional<std::string> month;
};
BOOST_DESCRIBE_STRUCT(OneMonth, (), (month))

struct MakeUp {
  Day date;
};
BOOST_DESCRIBE_STRUCT(MakeUp, (), (date))

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Service& check_ins) {
  using http::Caller;
  using http::NoInput;

  routes.add({"POST", "/user/sign", Access::user, "Check in for today"},
             [&](const Caller& caller, const NoInput&) { return check_ins.check_in(*caller.user); });

  routes.add({"POST", "/user/sign/make-up", Access::user,
              "Check in for a day that I missed, within a monthly allowance"},
             receipts::once(runtime,
                            [&](const Caller& caller, const MakeUp& in, const receipts::Receipt<>& receipt) {
                              return check_ins.make_up(*caller.user, in.date, receipt);
                            }));

  routes.add({"GET", "/user/sign/count", Access::user, "My days in a row that end today, within this month"},
             [&](const Caller& caller, const NoInput&) { return check_ins.count(*caller.user); });

  routes.add({"GET", "/user/sign/streak", Access::user,
              "My days in a row that end today or yesterday, across months"},
             [&](const Caller& caller, const NoInput&) { return check_ins.streak(*caller.user); });

  routes.add(
      {"GET", "/user/sign/calendar", Access::user, "My check-ins in this month, or in one like 2030-01"},
      [&](const Caller& caller, const OneMonth& in) { return check_ins.calendar(*caller.user, in.month); });
}

}  // namespace linli::check_ins
