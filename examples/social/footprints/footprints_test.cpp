#include "support/open_writes.hpp"
#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

const OpenWrites footprints_writes{"PUT /shop/{id}/footprint", "DELETE /shop/{id}/footprint"};

class Footprints : public SocialTest {
 protected:
  Reply mark(const Person& person, std::int64_t id) const {
    return client.put(fmt::format("/shop/{}/footprint", id), person.token, "");
  }
};

TEST_F(Footprints, AreEachPersonsOwnHoweverOftenTheyAreMarked) {
  for (int i = 0; i < 2; ++i) EXPECT_EQ(mark(ann, shop).code(), "ok");
  EXPECT_EQ(mark(ann, 999).code(), "not_found");
  client.remove("/shop/1/footprint", bob.token);
  EXPECT_EQ(client.get("/footprints", ann.token).data(), parse_json("[1]"));
  EXPECT_EQ(client.get("/footprints", bob.token).data(), parse_json("[]"));
  client.remove("/shop/1/footprint", ann.token);
  EXPECT_EQ(count("footprint"), 0);
}

TEST_F(Footprints, HaveALimit) {
  connect().execute(fmt::format("INSERT INTO footprint SELECT ?, seq + 100 FROM {}", sequence_to(200)),
                    ann.id);
  EXPECT_EQ(mark(ann, shop).code(), "too_many_footprints");
  EXPECT_EQ(count("footprint"), 200);
}

TEST_F(Footprints, AreExportedAndGoWithTheAccount) {
  mark(ann, shop);
  EXPECT_EQ(parse_json(client.get("/user/export", ann.token).body).at("footprints").at(0).at("shop_id"),
            shop);
  client.post("/user/delete", ann.token, fmt::format(R"({{"code":"{}"}})", code_for("13800000001")));
  EXPECT_TRUE(eventually([&] { return count("footprint") == 0; }));
}

}  // namespace
}  // namespace linli::test
