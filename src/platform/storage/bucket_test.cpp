#include <gmock/gmock.h>

#include <set>

#include "app/outside_services.hpp"
#include "platform/fetch/fetch.hpp"
#include "rig/parts.hpp"
#include "support/pictures.hpp"
#include "support/site_fixture.hpp"

namespace linli::test {
namespace {

app::Settings settings_for(const S3Server& server, const std::string& addressing) {
  return settings_with([&](app::Settings& settings) {
    settings.s3_endpoint = fmt::format("http://localhost:{}", server.port);
    settings.s3_bucket = "pictures";
    settings.s3_addressing = addressing;
    settings.s3_key_id = "linli";
    settings.s3_key_secret = "hunter2";
  });
}

TEST(RealS3, KeepsASitesPicturesInEitherAddressingStyle) {
  if (!S3Server::is_installed())
    GTEST_SKIP() << "it needs SeaweedFS, which scripts/unpack fetches with micromamba";
  const S3Server server;
  const auto by_path = app::make_picture_store(settings_for(server, "path"));
  const auto by_host = app::make_picture_store(settings_for(server, "virtual-host"));

  const std::string odd = "a b/照片+1&<.jpg";
  by_path->put(odd, "bytes", "image/jpeg");
  EXPECT_EQ(by_host->get(odd), "bytes");
  EXPECT_TRUE(by_host->has(odd));
  std::set<std::string> names{odd};
  while (names.size() <= 1000)
    by_host->put(*names.insert(fmt::format("many/{}", names.size())).first, "x", "text/plain");
  std::set<std::string> listed;
  by_path->for_each([&](const std::string& name) { listed.insert(name); });
  EXPECT_EQ(listed, names) << "it takes two pages";
  const std::string large = std::string(1 << 20, 'a') + std::string(1 << 20, 'b');
  by_path->put(odd, large, "image/jpeg");
  std::string joined;
  for (storage::Part part; !part.is_last; joined += part.bytes) {
    part = by_host->read(odd, joined.size()).value();
    ASSERT_LT(part.bytes.size(), large.size());
  }
  EXPECT_TRUE(joined == large);
  by_host->remove(odd);
  EXPECT_FALSE(by_path->read(odd, 0));
  EXPECT_EQ(by_path->get(odd), std::nullopt);
  EXPECT_FALSE(by_path->has(odd));

  app::Settings settings = settings_for(server, "path");
  Peer site(settings);
  app::Worker worker(site.site);
  const std::string token = worker.loop.run(worker.accounts.token_for("13800000001", false)).value();
  const std::string address = "/imgs" + site.client.call(upload(picture(960, 480), token)).text();
  EXPECT_EQ(size_of(site.client.get(address).body), "960x480");

  settings.s3_public_url = settings.s3_endpoint + "/pictures/";
  const Reply sent_on = Peer(settings).client.get(address + "?size=thumbnail");
  EXPECT_EQ(size_of(fetch::send({.url = sent_on.headers.at("Location")}).body), "480x240");

  const auto is_public = [&] { return fetch::send({.url = sent_on.headers.at("Location")}).status == 200; };
  const auto show_as_icon = [&](const std::string& icon) {
    ASSERT_EQ(site.client.put("/user/me", token, fmt::format(R"({{"icon":"{}"}})", icon)).code(), "ok");
  };
  show_as_icon(address);
  for (const bool is_shown : {false, true, false}) {
    show_as_icon(is_shown ? address : "");
    EXPECT_TRUE(eventually([&] { return is_public() == is_shown; }));
  }
  const std::string admin = worker.loop.run(worker.accounts.token_for("13800000002", true)).value();
  EXPECT_EQ(size_of(Peer(settings).client.get("/admin" + address, admin).body), "960x480");
  EXPECT_EQ(site.client.get("/upload/blog/delete?name=" + address, token).code(), "ok");
  EXPECT_EQ(site.client.get(address).status, 404);

  settings.s3_key_secret = "hunter3";
  EXPECT_THAT([&] { app::make_picture_store(settings)->put("x", "x", "text/plain"); },
              testing::ThrowsMessage<Unavailable>(testing::AllOf(
                  testing::HasSubstr("403 SignatureDoesNotMatch"), Not(testing::HasSubstr("hunter")))));
}

}  // namespace
}  // namespace linli::test
