#include <gmock/gmock.h>

#include <fstream>

#include "rig/files.hpp"
#include "support/trade_fixture.hpp"

namespace linli::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Previews : public TradeTest {
 protected:
  app::Settings with_a_page() const {
    std::ofstream(web.path() / "index.html") << plain_page;
    app::Settings settings = site.settings;
    settings.web = web.path();
    settings.public_url = "https://linli.example/";
    return settings;
  }
  std::string page(const std::string& path) const { return peer.client.get("/app/" + path).body; }

  const std::string plain_page = "<head><title>邻里</title></head>";
  const TemporaryFolder web;
  const Peer peer{with_a_page()};
};

TEST_F(Previews, APageHasItsOwnTitleDescriptionAndPicture) {
  new_voucher(R"(,"images":"/imgs/a.jpg,/imgs/b.jpg","items":[{"name":"拿铁","count":1,"price":1}])");
  const std::string deal = page("deals/1?via=abc");
  EXPECT_THAT(deal, HasSubstr(" · 街角面馆 · 邻里 Linli</title>"));
  EXPECT_THAT(deal, HasSubstr(R"(<meta name="description" content="¥8 抵 ¥10 · 拿铁">)"));
  EXPECT_THAT(deal, HasSubstr(R"(<meta property="og:image" content="https://linli.example/imgs/a.jpg">)"));
  EXPECT_THAT(deal, HasSubstr(R"(<link rel="canonical" href="https://linli.example/app/deals/1">)"));
  client.post("/admin/banners", boss,
              R"({"title":"年货节","voucherIds":[1])" + time_member("beginTime", -1h) +
                  time_member("endTime", 1h) + "}");
  EXPECT_THAT(page("banners/1"), HasSubstr("<title>年货节 · "));
  EXPECT_THAT(page("shops/1"), Not(HasSubstr("noindex")));
  for (const char* path : {"deals/2", "shops/99", "blogs/new", "shops/1/reviews"})
    EXPECT_EQ(page(path), plain_page) << path;
}

TEST_F(Previews, UsersTextStaysText) {
  client
      .post(
          "/blog", ann.token,
          R"({"shopId":1,"title":"</title><script>a</script>","content":"\"><b x='\n&amp;{}","images":"javascript:a"})")
      .number();
  const std::string blog = page("blogs/1");
  EXPECT_THAT(blog, HasSubstr("<title>&lt;/title&gt;&lt;script&gt;a&lt;/script&gt; · "));
  EXPECT_THAT(blog, HasSubstr(R"(content="&quot;&gt;&lt;b x=&apos; &amp;amp;{}">)"));
  EXPECT_THAT(blog, Not(testing::AnyOf(HasSubstr("<script"), HasSubstr("javascript"))));
}

TEST_F(Previews, WhatIsHiddenOrWithdrawnHasNoneAndIsNotInTheSitemap) {
  for (int i = 0; i < 2; ++i) {
    post(ann);
    new_voucher();
  }
  peer.client.put("/admin/reports/blog/1", boss, R"({"hidden":true})");
  peer.client.put("/voucher/1/listed", owner.token, R"({"listed":false})");
  set_status(other_shop, "suspended");
  for (const char* path : {"blogs/1", "deals/1"}) EXPECT_EQ(page(path), plain_page) << path;
  EXPECT_THAT(page("shops/2"), HasSubstr("noindex"));

  const std::string sitemap = peer.client.get("/sitemap.xml").body;
  for (const auto& [shown, gone] :
       {std::pair("shops/1", "shops/2"), {"deals/2", "deals/1"}, {"blogs/2", "blogs/1"}}) {
    EXPECT_THAT(sitemap, HasSubstr(fmt::format("<loc>https://linli.example/app/{}</loc>", shown)));
    EXPECT_THAT(sitemap, Not(HasSubstr(gone)));
  }
  EXPECT_THAT(peer.client.get("/robots.txt").body, HasSubstr("Sitemap: https://linli.example/sitemap.xml"));
}

}  // namespace
}  // namespace linli::test
