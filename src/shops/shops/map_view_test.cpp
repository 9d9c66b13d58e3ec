#include "support/site_fixture.hpp"

namespace linli::test {
namespace {

class MapView : public SiteTest {
 protected:
  // In a line to the east, one every 0.001 degrees. Every tenth is open only for a minute at dawn.
  MapView() {
    connect().execute_plain(
        "INSERT INTO shop (id, name, type_id, images, address, longitude, latitude, sold, comments, score, open_hours, created_at, updated_at) "
        "SELECT seq, seq, 1, '', '路', 120 + seq / 1000, 30, 0, 0, 0, IF(seq % 10 = 0, '05:00-05:01', '00:00-24:00'), NOW(), NOW() FROM " +
        sequence_to(601));
    site.clock.set(site.zone.parse("2030-01-01T12:00").value());
  }

  Json in_view(std::string_view query) const {
    return client.get(fmt::format("/shop/in/view?south=29&north=31&{}", query)).data();
  }
};

TEST_F(MapView, HasEveryShopOfTheTypeWithinItsEdges) {
  const Json pins = in_view("typeId=1&west=120.0005&east=120.0305");
  EXPECT_EQ(pins.at("total"), 30);
  EXPECT_EQ(pins.at("shops").as_array().size(), 30);
  EXPECT_EQ(in_view("typeId=1&west=120.0005&east=120.0305&openNow=true").at("total"), 27);
  EXPECT_EQ(in_view("typeId=2&west=-200&east=200").at("total"), 0);
}

TEST_F(MapView, OfTooManyItCountsAllAndShowsThoseNearestTheCentre) {
  const Json pins = in_view("typeId=1&west=120&east=120.603");
  EXPECT_EQ(pins.at("total"), 601);
  const auto ids = ids_in(pins.at("shops"));
  EXPECT_EQ(ids.size(), 500);
  EXPECT_EQ(std::ranges::min(ids), 52);
  EXPECT_EQ(std::ranges::max(ids), 551);
}

}  // namespace
}  // namespace linli::test
