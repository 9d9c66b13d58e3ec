#include "support/open_writes.hpp"
#include "support/pictures.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using testing::HasSubstr;

const OpenWrites pictures_writes{"POST /upload/blog", "POST /upload/keep"};

// With the default settings.
class Uploading : public SocialTest {
 protected:
  struct Served {
    Reply full;
    Reply thumbnail;

    std::string sizes() const { return size_of(full.body) + " " + size_of(thumbnail.body); }
  };

  Served store_and_get(const std::string& bytes) const {
    const std::string address = "/imgs" + client.call(upload(bytes, ann.token)).text();
    return {client.get(address), client.get(address + "?size=thumbnail")};
  }

  template <class Change>
  app::Settings changed(Change change) const {
    app::Settings settings = site.settings;
    change(settings);
    return settings;
  }

  static Call in_english(Call call) {
    call.headers += "X-Lang: en\r\n";
    return call;
  }

  // Says that a large body will follow, and gives the server's first answer.
  static Reply announce(Connection& connection, const Person& user) {
    connection.send(fmt::format(
        "POST /upload/blog HTTP/1.1\r\nAuthorization: {}\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
        user.token, 64 << 20));
    return connection.receive();
  }
};

TEST_F(Uploading, TakesWhatPhonesTakeInLittleMemory) {
  const Peer frugal(changed([](auto& s) { s.max_drawing_megabytes = 400; }));
  client = frugal.client;
  EXPECT_EQ(store_and_get(photo(8160, 6144, "upright")).sizes(), "1928x2560 362x480");
  EXPECT_EQ(store_and_get(picture(16'320, 12'240)).sizes(), "2560x1920 480x360") << "600 MB of pixels";
}

TEST_F(Uploading, TurnsHeicIntoJpeg) {
  std::string heic = photo(320, 320, "at my front door", ".heic");
  const Served served = store_and_get(heic);
  EXPECT_EQ(served.sizes(), "320x320 320x320");
  EXPECT_EQ(served.full.headers.at("Content-Type"), "image/jpeg");
  EXPECT_FALSE(served.full.body.contains("front door"));

  // As from iOS 18 on, the metadata is tied to something that is no picture. Here that is itself.
  const std::size_t tie = heic.find("cdsc");
  ASSERT_NE(tie, std::string::npos);
  heic.replace(tie + 8, 2, heic.substr(tie + 4, 2));
  EXPECT_EQ(store_and_get(heic).sizes(), "320x320 320x320");
}

TEST_F(Uploading, KeepsLongPicturesReadable) {
  EXPECT_EQ(store_and_get(picture(1080, 12'000, ".png")).sizes(), "1080x12000 240x480");
  EXPECT_EQ(store_and_get(picture(12'000, 2160)).sizes(), "6000x1080 480x240");
  EXPECT_EQ(store_and_get(picture(1, 40'000, ".png")).sizes(), "1x32000 1x2");
}

TEST_F(Uploading, BringsEveryPictureDownToTheStoredSize) {
  const Served opaque = store_and_get(noise(2560, 2560, ".png[compression=0]"));
  const Served translucent = store_and_get(noise(1000, 1000, ".png[compression=0]", 4));
  EXPECT_EQ(opaque.full.headers.at("Content-Type"), "image/jpeg");
  EXPECT_EQ(translucent.full.headers.at("Content-Type"), "image/webp");
  EXPECT_EQ(size_of(translucent.full.body), "1000x1000") << "quality gives way first";
  for (const Served& served : {opaque, translucent}) {
    EXPECT_THAT(served.full.body.size(), testing::AllOf(testing::Gt(1U << 20), testing::Le(2U << 20)));
    EXPECT_LE(served.thumbnail.body.size(), 100'000);
    EXPECT_THAT(served.sizes(), testing::Not(HasSubstr("no picture")));
  }
}

TEST_F(Uploading, RefusesAPictureThatTakesTooMuchMemoryOrTime) {
  // A progressive JPEG is small, but cannot be decoded in strips.
  const std::string costly = picture(6000, 6000, ".jpg[interlace]");
  const Peer frugal(changed([](auto& s) { s.max_drawing_megabytes = 80; }));
  EXPECT_THAT(frugal.client.call(in_english(upload(costly, ann.token))).message(),
              HasSubstr("more than 80 MB"));

  // Its decoder goes over the whole picture for each scan, and a first scan of some detail may be repeated.
  constexpr std::size_t refinement_offset = 9;
  std::string endless = costly.substr(0, costly.size() - 2);
  std::string scan = endless.substr(endless.rfind("\xff\xda"));
  scan[refinement_offset] = 0;
  for (int repeat = 0; repeat < 100'000; ++repeat) endless += scan;
  const Peer hasty(changed([](auto& s) { s.max_drawing_seconds = 1; }));
  EXPECT_THAT(hasty.client.call(in_english(upload(endless + "\xff\xd9", ann.token))).message(),
              HasSubstr("more than 1 seconds"));
  EXPECT_EQ(count("picture"), 0);
}

TEST_F(Uploading, BoundsTheBytesThatAUserStoresInADay) {
  const Peer strict(changed([](auto& s) { s.upload_megabytes_per_user_per_day = 1; }));
  const std::string bytes = noise(350, 350, ".png");  // 370 kB, and a thumbnail of under 100.
  const auto codes = count_codes(strict.client.at_once(std::vector(4, upload(bytes, ann.token))));
  EXPECT_EQ(codes, (std::map<std::string, int>{{"ok", 2}, {"too_many_uploads", 2}}));
  EXPECT_THAT(strict.client.call(upload(picture(8, 8), ann.token)).message(), HasSubstr("1 MB"));
  EXPECT_EQ(strict.client.call(upload(bytes, bob.token)).code(), "ok");
}

TEST_F(Uploading, MakesAUsersPicturesWaitForEachOtherAndNobodyElseForThem) {
  Turns::Turn first_of_anns = worker.loop.run(site.pictures.turns.wait_for(ann.id));
  Connection second_of_anns(client.port);
  second_of_anns.send(upload(picture(8, 8), ann.token).wire());
  for (const Person& other : {bob, cat})
    EXPECT_EQ(client.call(upload(picture(8, 8), other.token)).code(), "ok");
  EXPECT_EQ(count("picture"), 2);

  first_of_anns.reset();
  EXPECT_EQ(second_of_anns.receive().code(), "ok");
}

TEST_F(Uploading, ThatStallsHoldsUpOnlyItsOwnUser) {
  const Peer patient(changed([](auto& s) { s.transfer_timeout_seconds = 600; }));
  const Call more = upload(noise(64, 64, ".png"), ann.token);
  std::vector<Connection> stalled;
  while (stalled.size() < 12) EXPECT_EQ(announce(stalled.emplace_back(patient.client.port), ann).status, 100);

  EXPECT_EQ(patient.client.call(more).status, 429);
  EXPECT_EQ(patient.client.call(upload(noise(64, 64, ".png"), bob.token)).code(), "ok");
  stalled.clear();
  EXPECT_TRUE(eventually([&] { return patient.client.call(more).code() == "ok"; }));
}

TEST_F(Uploading, ThatStallsAfterAQuickStartIsDropped) {
  const Peer impatient(changed([](auto& s) { s.transfer_timeout_seconds = s.idle_timeout_seconds = 2; }));
  Connection stalled(impatient.client.port);
  ASSERT_EQ(announce(stalled, ann).status, 100);
  stalled.send(std::string(30 << 20, 'x'));  // At the slowest rate allowed, ten minutes' worth.
  EXPECT_TRUE(eventually([&] { return !stalled.send("x"); }));
}

TEST_F(Uploading, ThatHasWaitedLongestIsDroppedWhenAllTakeTooMuchDisk) {
  const Peer cramped(changed([](auto& s) {
    s.threads = 1;
    s.max_spooled_megabytes = 70;
    s.max_buffered_megabytes = 1;
    s.transfer_timeout_seconds = s.idle_timeout_seconds = 600;
  }));
  Connection older(cramped.client.port);
  ASSERT_EQ(announce(older, ann).status, 100);
  ASSERT_TRUE(older.send(std::string(40 << 20, 'x'))) << "it takes no memory";
  Connection newer(cramped.client.port);
  ASSERT_EQ(announce(newer, bob).status, 100);
  ASSERT_TRUE(newer.send(std::string(40 << 20, 'x')));

  EXPECT_EQ(older.receive().status, 0);
  newer.send(std::string(24 << 20, 'x'));
  EXPECT_EQ(newer.receive().code(), "invalid_field");
}

}  // namespace
}  // namespace linli::test
