#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "trade/vouchers/listing.hpp"
#include "trade/vouchers/module.hpp"

namespace linli::vouchers {
namespace {

using http::Caller;

template <class NewTerms>
struct EditBy : NewTerms {
  VoucherId id;
  std::optional<std::int64_t> revision;
  BOOST_DESCRIBE_CLASS(EditBy, (NewTerms), (id, revision), (), ())
};

struct ListedChange {
  VoucherId id;
  bool listed = false;
};
BOOST_DESCRIBE_STRUCT(ListedChange, (), (id, listed))

struct PausedChange {
  VoucherId id;
  bool paused = false;
};
BOOST_DESCRIBE_STRUCT(PausedChange, (), (id, paused))

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Offers& offers, Editor& editor,
                const Sales& sales) {
  routes.add({"GET", "/voucher/list/{id}", Access::anyone, "A shop's vouchers, with live stock",
              http::Trait::hot_id},
             [&](const Caller&, const http::One<ShopId>& in) { return offers.at_shop(in.id); });
  routes.add({"GET", "/sale/list", Access::anyone, "The flash sales that are open or coming, earliest first"},
             [&](const Caller&, const http::Paging& in) { return offers.sales(in); });

  routes.add({"GET", "/admin/vouchers", Access::merchant, "Their vouchers, with the stock that MySQL has"},
             [&](const Caller& caller, const VoucherFilter& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) {
                 return voucher_table(db, sales, *caller.user, in, runtime.page(in, 20), runtime.clock.now());
               });
             });
  routes.add({"GET", "/admin/vouchers/{id}", Access::merchant, "One of those"},
             [&](const Caller& caller, const http::One<VoucherId>& in) {
               return runtime.reports.read(*caller.user, [&](sql::Connection& db) {
                 return voucher_row(db, sales, *caller.user, in.id);
               });
             });
  routes.add({"POST", "/voucher", Access::merchant, "Create a plain voucher"},
             receipts::once(runtime, [&](const Caller& caller, const NewVoucher& in,
                                         const receipts::Receipt<VoucherId>& receipt) {
               return editor.create_plain(*caller.user, in, receipt);
             }));
  routes.add(
      {"PUT", "/voucher/{id}", Access::merchant, "Replace a voucher's terms; earlier buyers keep theirs"},
      [&](const Caller& caller, const EditBy<Draft>& in) {
        return editor.replace(*caller.user, in.id, in, in.revision);
      });
  routes.add({"PATCH", "/voucher/{id}", Access::merchant,
              "Change the given terms of a voucher, and empty those that `clear` names"},
             [&](const Caller& caller, const EditBy<Patch>& in) {
               return editor.patch(*caller.user, in.id, in, in.revision);
             });
  routes.add({"PUT", "/voucher/{id}/listed", Access::merchant,
              "Withdraw a voucher, which ends its sale, or list it again"},
             [&](const Caller& caller, const ListedChange& in) {
               return editor.set_listed(*caller.user, in.id, in.listed);
             });
  routes.add({"PUT", "/voucher/{id}/paused", Access::merchant, "Pause a voucher's sale, or resume it"},
             [&](const Caller& caller, const PausedChange& in) {
               return editor.set_paused(*caller.user, in.id, in.paused);
             });
}

}  // namespace linli::vouchers
