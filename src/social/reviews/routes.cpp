#include "common/module/access.hpp"
#include "common/receipts/once.hpp"
#include "social/reviews/module.hpp"

namespace linli::reviews {
namespace {

struct Answer {
  ReviewId id;
  json::Text<0, 1000> text;
  std::optional<std::int64_t> revision;
};
BOOST_DESCRIBE_STRUCT(Answer, (), (id, text, revision))

}  // namespace

void add_routes(http::Routes& routes, const Runtime& runtime, Service& reviews) {
  using http::Caller;

  routes.add({"GET", "/review/of/shop", Access::anyone, "A shop's reviews, newest first"},
             [&](const Caller&, const ShopQuery& in) { return reviews.of_shop(in); });
  routes.add({"GET", "/review/of/voucher", Access::anyone,
              "The reviews by those who have used a voucher, newest first"},
             [&](const Caller&, const http::PagesOf<VoucherId>& in) { return reviews.of_voucher(in); });

  routes.add(
      {"GET", "/review/mine", Access::user, "My review of the shop with that id; no data if there is none"},
      [&](const Caller& caller, const http::One<ShopId>& in) { return reviews.mine(*caller.user, in.id); });

  routes.add({"POST", "/review", Access::user, "Review a shop, or replace my review of it"},
             receipts::once(runtime, [&](const Caller& caller, const NewReview& in,
                                         const receipts::Receipt<ReviewId>& receipt) {
               return reviews.put(*caller.user, in, receipt);
             }));

  routes.add({"DELETE", "/review/{id}", Access::user, "Delete a review of mine"},
             [&](const Caller& caller, const http::One<ReviewId>& in) {
               return reviews.remove(*caller.user, in.id);
             });

  routes.add({"PUT", "/review/{id}/reply", Access::merchant,
              "Answer a review of my shop; an empty text takes the answer away"},
             [&](const Caller& caller, const Answer& in) {
               return reviews.reply(*caller.user, in.id, in.text.value, in.revision);
             });
}

}  // namespace linli::reviews
