#include <gtest/gtest.h>
#include "support/property.hpp"

#include "platform/json/read.hpp"
#include "platform/json/write.hpp"

namespace linli::json {
namespace {

struct Sample {
  OrderId order_id;
  ShopId shop_id;
  std::string some_text;
  std::optional<std::int64_t> maybe;
  std::vector<std::int64_t> numbers;

  bool operator==(const Sample&) const = default;
};
BOOST_DESCRIBE_STRUCT(Sample, (), (order_id, shop_id, some_text, maybe, numbers))

TEST(Json, WritesWideIdsAsStringsAndLeavesOutWhatIsAbsent) {
  EXPECT_EQ(encode(Sample{{9'007'199'254'740'993}, {7}, "邻\"里\n", std::nullopt, {}}, Zone()),
            R"({"orderId":"9007199254740993","shopId":7,"someText":"邻\"里\n","numbers":[]})");
}

TEST(Json, TakesNumericStringsAndIgnoresUnknownMembers) {
  EXPECT_EQ(decode<Sample>(R"({"orderId":1,"shopId":"2","someText":"","maybe":null,"numbers":[3.0],"x":{}})",
                           Zone()),
            (Sample{{1}, {2}, "", std::nullopt, {3}}));
}

TEST(Json, StoredTextOutlivesANewMember) {
  EXPECT_EQ(decode<std::vector<Sample>>(R"([{"orderId":1}])", Zone()),
            (std::vector{Sample{.order_id = {1}}}));
}

RC_GTEST_PROP(Json, ReadsWhatItWrites, (bool with_maybe, const std::vector<std::int64_t>& numbers)) {
  const Sample sample{{*rc::gen::nonNegative<std::int64_t>()},
                      {*rc::gen::nonNegative<std::int64_t>()},
                      *rc::gen::container<std::string>(rc::gen::inRange<char>(0, 127)),
                      with_maybe ? std::optional(*rc::gen::arbitrary<std::int64_t>()) : std::nullopt,
                      numbers};
  RC_ASSERT(decode<Sample>(encode(sample, Zone()), Zone()) == sample);
}

}  // namespace
}  // namespace linli::json
