#include "support/pictures.hpp"

#include <fstream>

#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Pictures : public SocialTest {
 protected:
  Pictures()
      : SocialTest(settings_with([](auto& s) {
          s.max_picture_bytes = 400'000;
          s.max_picture_megapixels = 8;
          s.uploads_per_user_per_day = 12;
          s.uploads_at_once_per_user = 14;
        })) {}

  std::string add(const std::string& bytes = picture(8, 8)) {
    return "/imgs" + client.call(upload(bytes, ann.token)).text();
  }
  Reply remove(const Person& user, const std::string& name) {
    return client.get("/upload/blog/delete?name=" + name, user.token);
  }
};

TEST_F(Pictures, AreTurnedUprightAndLoseTheirExif) {
  const std::string taken = photo(40, 20, "at my front door");
  ASSERT_THAT(taken, HasSubstr("at my front door"));
  const std::string address = add(taken);
  EXPECT_THAT(address, testing::MatchesRegex(R"(/imgs/blogs/[0-9]+/[0-9]+/[0-9a-f-]{36}\.jpg)"));
  const std::string served = client.get(address).body;
  EXPECT_EQ(size_of(served), "20x40");
  EXPECT_THAT(served, Not(HasSubstr("front door")));
  EXPECT_THAT(served, Not(HasSubstr("Exif")));
}

TEST_F(Pictures, TakeTheirTypeFromTheirContent) {
  for (const auto& [format, type] :
       {std::pair(".png", "image/png"), {".webp", "image/webp"}, {".gif", "image/gif"}}) {
    const std::string address = add(picture(9, 7, format));
    EXPECT_THAT(address, testing::EndsWith(format));
    const Reply served = client.get(address);
    EXPECT_EQ(served.headers.at("Content-Type"), type);
    EXPECT_EQ(size_of(served.body), "9x7");
  }
}

TEST_F(Pictures, HaveAThumbnailAndCanBeCached) {
  const std::string address = add(picture(3200, 1600));
  const Reply full = client.get(address);
  EXPECT_EQ(size_of(full.body), "2560x1280");
  EXPECT_EQ(size_of(client.get(address + "?size=thumbnail").body), "480x240");
  EXPECT_EQ(full.headers.at("Cache-Control"), "public, max-age=600");

  Connection connection(client.port);
  EXPECT_EQ(
      connection.call({.target = address, .headers = "If-None-Match: " + full.headers.at("ETag") + "\r\n"})
          .status,
      304);
  EXPECT_EQ(connection.call({.target = "/healthz"}).code(), "ok");
}

TEST_F(Pictures, RefuseWhatIsNoPictureAndKeepNothing) {
  const std::string whole = picture(900, 900);
  for (const auto& [bytes, name] : std::vector<std::pair<std::string, std::string>>{
           {"<html><script>alert(1)</script>", "x.html"},
           {R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)", "x.svg"},
           {"<html></html>", "x.jpg"},
           {"", "empty.jpg"},
           {whole.substr(0, whole.size() / 2), "cut.jpg"},
           {picture(3000, 3000, ".png"), "vast.png"}}) {
    const Reply reply = client.call(upload(bytes, ann.token, name));
    EXPECT_EQ(reply.code(), "invalid_field") << name;
    EXPECT_THAT(reply.message(), HasSubstr("file"));
  }
  EXPECT_EQ(client.post("/upload/blog", ann.token, "{}").code(), "invalid_field");
  EXPECT_EQ(count("picture"), 0);
  EXPECT_FALSE(std::filesystem::exists(site.settings.pictures));
}

TEST_F(Pictures, HaveTheirOwnLimitsOfSizeAndNumber) {
  const std::string small = picture(8, 8);
  EXPECT_EQ(client.call(upload(small + std::string(400'000 - small.size(), 'x'), ann.token)).code(), "ok");
  EXPECT_EQ(client.call(upload(small + std::string(400'001 - small.size(), 'x'), ann.token)).status, 413);

  // Neither a body that is too large nor a guest's is waited for.
  for (const auto& [length, status] : {std::pair(500'000, 413), {300'000, 401}}) {
    Connection connection(client.port);
    connection.send(fmt::format("POST /api/upload/blog HTTP/1.1\r\nContent-Length: {}\r\n\r\n", length));
    EXPECT_EQ(connection.receive().status, status);
  }

  const auto codes = count_codes(client.at_once(std::vector(14, upload(small, bob.token))));
  EXPECT_EQ(codes, (std::map<std::string, int>{{"ok", 12}, {"too_many_uploads", 2}}));
}

TEST_F(Pictures, AreDeletedOnlyByTheirOwnerAndNotWhileInUse) {
  const std::string address = add();
  EXPECT_EQ(remove(bob, address).status, 403);
  for (const char* name : {"../index.html", "/imgs/blogs/../../index.html", "/imgs/blogs/1", "/etc/passwd"}) {
    EXPECT_EQ(remove(ann, name).code(), "invalid_field") << name;
  }

  const std::string shown = R"(,"images":")" + address + '"';
  post(bob, shown);
  const std::int64_t blog = post(ann, shown);
  EXPECT_EQ(remove(ann, address).code(), "picture_in_use");
  ASSERT_EQ(client.put(fmt::format("/blog/{}", blog), ann.token, R"({"images":""})").code(), "ok");
  ASSERT_TRUE(eventually([&] { return count("picture WHERE is_move_due") == 0; }));
  EXPECT_EQ(client.get("/admin" + address, admin()).status, 200);

  EXPECT_EQ(remove(ann, address).code(), "ok");
  EXPECT_EQ(client.get("/admin" + address, admin()).status, 404);
  EXPECT_EQ(client.get(address).status, 404);
  EXPECT_EQ(client.get(address + "?size=thumbnail").status, 404);
  EXPECT_EQ(remove(ann, address).code(), "ok");
}

TEST_F(Pictures, AreAllThatIsServedFromTheirFolder) {
  add();
  const std::filesystem::path folder = site.settings.pictures;
  std::ofstream(folder / "page.html") << "<html>";
  std::ofstream(folder.string() + ".jpg") << picture(8, 8);
  for (const std::string& name :
       {std::string("page.html"), std::string("blogs"), "../" + folder.filename().string() + ".jpg",
        "%2e%2e%2f" + folder.filename().string() + ".jpg"}) {
    EXPECT_EQ(client.get("/imgs/" + name).status, 404) << name;
  }
  EXPECT_EQ(client.get("/imgs/" + std::string(240, 'a') + "?size=thumbnail").status, 404);
}

TEST_F(Pictures, AreFoundAnywhereInAFormThatIsWhole) {
  Call call = upload(noise(100, 100, ".png"), ann.token);
  const std::string field = "--edge\r\nContent-Disposition: form-data; name=\"note\"\r\n\r\nhello\r\n";
  call.body.insert(call.body.rfind("--edge--"), field);
  call.body.insert(0, field);
  EXPECT_EQ(size_of(client.get("/imgs" + client.call(call).text()).body), "100x100");

  Connection in_chunks(client.port);
  in_chunks.send(fmt::format(
      "POST /upload/blog HTTP/1.1\r\nAuthorization: {}\r\n{}Transfer-Encoding: chunked\r\n\r\n{:x}\r\n{}\r\n0\r\n\r\n",
      ann.token, call.headers, call.body.size(), call.body));
  EXPECT_EQ(in_chunks.receive().code(), "ok");
  EXPECT_EQ(in_chunks.call({.target = "/healthz"}).code(), "ok");

  call.body.resize(call.body.size() / 2);
  EXPECT_THAT(client.call(call).message(), HasSubstr("multipart/form-data"));
}

TEST_F(Pictures, ThatAreLargeAreServedWholeToReadersThatStall) {
  // As release 1 could store one. Held whole, they would be cut off for the memory that they take.
  const std::string large = noise(1500, 1500, ".png[compression=0]");
  site.pictures.storage->put("large.png", large, "image/png");
  app::Settings settings = site.settings;
  settings.max_buffered_megabytes = 16;
  settings.transfer_timeout_seconds = 60;
  const Peer frugal(settings);

  std::vector<Connection> readers;
  while (readers.size() < 20)
    readers.emplace_back(frugal.client.port).send(Call{.target = "/imgs/large.png"}.wire());
  EXPECT_EQ(frugal.client.call({.method = "HEAD", .target = "/imgs/large.png"}).status, 200);
  for (Connection& reader : readers) EXPECT_TRUE(reader.receive().body == large);
}

TEST_F(Pictures, OfADraftAreKeptForThirtyDaysAtTheirOwnersWish) {
  const std::string in_draft = add();
  const std::string forgotten = add();
  const auto keep = [&](const Person& caller, const std::string& images) {
    return client.post("/upload/keep", caller.token, fmt::format(R"({{"images":"{}"}})", images)).data();
  };
  const auto sweep_after = [&](Millis time) {
    site.clock.set(site.clock.now() + time);
    worker.loop.run(worker.pictures.sweep());
  };
  EXPECT_TRUE(keep(ann, in_draft).as_array().empty());
  keep(bob, forgotten);

  sweep_after(std::chrono::days{29});
  bob.token = log_in("13800000002");
  EXPECT_EQ(keep(bob, in_draft + "," + forgotten), boost::json::array{forgotten.c_str()});
  sweep_after(std::chrono::days{2});
  EXPECT_EQ(count("picture"), 0);
}

TEST_F(Pictures, ThatNothingUsesAreSweptAfterADay) {
  const std::string unused = add();
  const std::string in_blog = add();
  const std::string avatar = add();
  const std::string in_shop = add();
  const std::string in_deleted_blog = add();
  post(ann, R"(,"images":"x.jpg,)" + in_blog + '"');
  client.put("/user/me", ann.token, R"({"icon":")" + avatar + "\"}");
  client.put("/shop", admin(), fmt::format(R"({{"id":{},"images":"{}"}})", shop, in_shop));
  client.remove(fmt::format("/blog/{}", post(ann, R"(,"images":")" + in_deleted_blog + '"')), ann.token);

  worker.loop.run(worker.pictures.sweep());
  EXPECT_EQ(count("picture"), 5);
  site.clock.set(site.clock.now() + 25h);
  worker.loop.run(worker.pictures.sweep());
  wait_for_events();
  for (const std::string& gone : {unused, in_deleted_blog}) EXPECT_EQ(client.get(gone).status, 404);
  for (const std::string& kept : {in_blog, avatar, in_shop}) EXPECT_EQ(client.get(kept).status, 200);
}

}  // namespace
}  // namespace linli::test
