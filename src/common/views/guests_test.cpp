#include "common/views/guests.hpp"

#include "support/social_fixture.hpp"

namespace linli::test {
namespace {

TEST(GuestDevices, CountUpToTheLimitOfTheirAddressInEachHour) {
  views::Guests guests(3);
  const auto count_from = [&](std::int64_t address, Time time) {
    std::set<views::Visitor> seen;
    for (int device = 0; device < 50; ++device)
      seen.insert(guests.identify(address, fmt::format("{} {} {}", address, epoch_ms(time), device), time));
    return seen.size();
  };
  EXPECT_EQ(count_from(1, Time{}), 3 + 1);
  EXPECT_EQ(count_from(2, Time{}), 3 + 1);
  EXPECT_EQ(count_from(1, Time{1h}), 3 + 1);
  EXPECT_EQ(guests.identify(7, "a phone", Time{1h}), guests.identify(8, "a phone", Time{1h}));
}

using GuestsBehindOneAddress = SocialTest;

TEST_F(GuestsBehindOneAddress, CountByDevice) {
  for (const char* device : {"device-one", "device-two", "device-one", "device-three"})
    client.call({.target = "/shop/1", .headers = fmt::format("X-Device-Id: {}\r\n", device)});
  for (int i = 0; i < 2; ++i) client.get("/shop/1");
  EXPECT_TRUE(eventually(
      [&] { return count("view_tally WHERE kind = 'shop' AND views = 6 AND visitors = 4") == 1; }));
}

}  // namespace
}  // namespace linli::test
