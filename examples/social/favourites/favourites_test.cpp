#include "support/open_writes.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

const OpenWrites favourites_writes{"PUT /shop/{id}/favourite", "DELETE /shop/{id}/favourite"};

class Favourites : public SocialTest {
 protected:
  Reply mark(const Person& person, std::int64_t id) const {
    return client.put(fmt::format("/shop/{}/favourite", id), person.token, "");
  }
};

TEST_F(Favourites, AreEachPersonsOwnHoweverOftenTheyAreMarked) {
  for (int i = 0; i < 2; ++i) EXPECT_EQ(mark(ann, shop).code(), "ok");
  EXPECT_EQ(mark(ann, 999).code(), "not_found");
  client.remove("/shop/1/favourite", bob.token);
  EXPECT_EQ(client.get("/favourites", ann.token).data(), parse_json("[1]"));
  EXPECT_EQ(client.get("/favourites", bob.token).data(), parse_json("[]"));
  client.remove("/shop/1/favourite", ann.token);
  EXPECT_EQ(count("favourite"), 0);
}

TEST_F(Favourites, HaveALimit) {
  connect().execute(fmt::format("INSERT INTO favourite SELECT ?, seq + 100 FROM {}", sequence_to(200)),
                    ann.id);
  EXPECT_EQ(mark(ann, shop).code(), "too_many_favourites");
  EXPECT_EQ(count("favourite"), 200);
}

TEST_F(Favourites, AreExportedAndGoWithTheAccount) {
  mark(ann, shop);
  EXPECT_EQ(parse_json(client.get("/user/export", ann.token).body).at("favourites").at(0).at("shop_id"),
            shop);
  client.post("/user/delete", ann.token, fmt::format(R"({{"code":"{}"}})", code_for("13800000001")));
  EXPECT_TRUE(eventually([&] { return count("favourite") == 0; }));
}

}  // namespace
}  // namespace linli::test
