// HTTP, routing and binding, with the product's own input types.

#include "common/module/access.hpp"
#include "core/event_loop.hpp"
#include "fuzz/targets.hpp"
#include "platform/http/dispatcher.hpp"
#include "platform/http/parser.hpp"
#include "shops/shops/search.hpp"
#include "social/feed/service.hpp"
#include "trade/flash_sale/model.hpp"

namespace linli::test::fuzz {
namespace {

struct Mixture {
  std::string path;
  std::optional<Day> day;
  std::optional<std::vector<json::Text<0, 8>>> words;
};
BOOST_DESCRIBE_STRUCT(Mixture, (), (path, day, words))

struct Site {
  Site() {
    using http::Caller;
    routes.add({"POST", "/shop", Access::admin, ""},
               [](const Caller&, const shops::NewShop& in) { return ready(shops::make_shop(in, {})); });
    routes.add({"POST", "/voucher/seckill", Access::user, ""},
               [](const Caller&, const flash_sale::NewSale& in) {
                 return ready(make_voucher(in, vouchers::Kind::flash, {}));
               });
    routes.add({"GET", "/shop/of/type", Access::anyone, ""}, [](const Caller&, const shops::TypeQuery& in) {
      return ready(shops::make_search(in, in.page(5, 50), {}).page.end());
    });
    routes.add({"GET", "/shop/{id}", Access::anyone, "", http::Trait::hot_id},
               [](const Caller&, const http::One<ShopId>& in) { return ready(in.id); });
    routes.add({"GET", "/blog/of/follow", Access::anyone, ""},
               [](const Caller&, const feed::Cursor& in) { return ready(in.until()); });
    routes.add({"PUT", "/imgs/{path}", Access::anyone, ""},
               [](const Caller&, const Mixture& in) { return ready(in.path); });
    routes.add({"POST", "/upload/blog", Access::user, "", http::Trait::upload},
               [](const Caller&, const http::NoInput&) { return ready(true); });
  }

  const Zone zone = Zone::find("Asia/Shanghai").value();
  const http::ServerOptions options{
      .max_header_bytes = 1024, .max_body_bytes = 1024, .max_upload_bytes = 2048};
  http::Routes routes{zone};
  metrics::Registry metrics;
  http::Dispatcher dispatcher{routes,
                              {.identify = [](std::string_view) { return ready(std::optional(UserId{1})); },
                               .has_rank = [](UserId, const http::Rank&) { return ready(true); },
                               .admit_address = [](std::int64_t) { return true; },
                               .admit_user = [](UserId) { return true; },
                               .admit_hot_id = [](std::int64_t) { return true; }},
                              http::Proxies::parse("::/0").value(),
                              8,
                              metrics};
  EventLoop loop;
};

}  // namespace

void request(std::string_view input) {
  static Site site;
  http::Request request;
  http::Parser parser(request, site.options, site.routes);
  if (!parser.feed(input) || !parser.done()) return;
  http::Response response;
  site.loop.run(site.dispatcher.answer(request, response));
  expect(response.status < 500 && json::Document::parse(response.body, 8).has_value());
}

}  // namespace linli::test::fuzz
