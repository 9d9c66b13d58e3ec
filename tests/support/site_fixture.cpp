#include "support/site_fixture.hpp"

namespace linli::test {
namespace {

app::Site& with_sms(app::Site& site, std::unique_ptr<sms::Sender> sms) {
  if (sms) site.sms = std::move(sms);
  return site;
}

}  // namespace

SiteTest::SiteTest(const app::Settings& settings, std::unique_ptr<sms::Sender> sms)
    : PlatformTest(settings), worker(with_sms(site, std::move(sms))) {
  node.emplace(site, listener);
  wait_until_ready();
}

std::string SiteTest::log_in(const std::string& phone, bool as_admin) {
  return worker.loop.run(worker.accounts.token_for(phone, as_admin)).value();
}

std::string SiteTest::code_for(const std::string& phone) {
  return worker.loop.run(worker.accounts.make_code(phone)).value();
}

std::vector<std::string> SiteTest::crowd(std::size_t size) {
  return worker.loop.run(worker.accounts.load_test_tokens(size));
}

std::int64_t SiteTest::new_shop() {
  return client
      .post("/shop", admin(), R"({"name":"街角面馆","typeId":1,"address":"一号路","x":120.15,"y":30.33})")
      .number();
}

std::int64_t SiteTest::new_sale(std::int64_t stock, std::int64_t shop) {
  const Time now = site.clock.now();
  return client
      .post("/voucher/seckill", admin(),
            fmt::format(R"({{"shopId":{},"title":"半价券","payValue":500,"actualValue":1000,"stock":{},)"
                        R"("beginTime":"{}","endTime":"{}"}})",
                        shop != 0 ? shop : new_shop(), stock, site.zone.format(now - 1min),
                        site.zone.format(now + 1h)))
      .number();
}

std::string SiteTest::status_of(const std::string& order, const std::string& token) const {
  const Reply reply = client.get("/voucher-order/" + order, token);
  return reply.code() == "ok" ? std::string(reply.data().at("status").as_string()) : reply.code();
}

void SiteTest::wait_until_ready() {
  ASSERT_TRUE(eventually([&] {
    try {
      worker.loop.run(worker.sales.wait_until_settled());
      thread.command("PING");
    } catch (const Unavailable&) {
      return false;
    }
    // Connections are dealt out in turn, so two in a row reach both threads.
    return client.get("/readyz").status == 200 && client.get("/readyz").status == 200;
  }));
}

}  // namespace linli::test
