#include <gtest/gtest.h>

#include <random>

#include "discovery/catalogue/outline.hpp"
#include "discovery/catalogue/phrase.hpp"

namespace linli::test {
namespace {

TEST(Outlines, NeverRuleOutWhatWouldBeFoundAndDoRuleOutMuchElse) {
  const std::vector<Letters> in_names{u"重", u"长", u"西", u"安", u"先", u"鲜", u"红",
                                      u"洪", u"绿", u"a",  u"x",  u"1",  u"の"};
  const std::vector<Letters> in_queries{u"重", u"虫", u"先", u"红", u"chong", u"con", u"z",
                                        u"xi", u"an", u"h",  u"lv", u"x",     u"1",   u"の"};
  std::minstd_rand dice{9};
  const auto made_of = [&](const std::vector<Letters>& parts, std::size_t most) {
    Letters text;
    for (auto left = 1 + (dice() % most); left > 0; --left) text += parts[dice() % parts.size()];
    return text;
  };
  int found = 0;
  int ruled_out = 0;
  for (int query = 0; query < 300; ++query) {
    const catalogue::Phrase typed(made_of(in_queries, 3));
    const catalogue::Probe probe(typed.letters());
    for (int round = 0; round < 50; ++round) {
      const Letters name = made_of(in_names, 6);
      catalogue::Outline outline;
      outline.add_name(name);
      const auto occurrence = typed.find_in(name);
      ASSERT_TRUE(!occurrence || probe.may_be_in(outline)) << query << " " << round;
      ASSERT_TRUE(!occurrence || occurrence->way == catalogue::Way::hinted ||
                  probe.may_be_spelled_in(outline));
      ASSERT_TRUE(probe.may_have_letters_in(outline, typed.letters_in_common(name)));
      found += occurrence ? 1 : 0;
      ruled_out += probe.may_be_in(outline) ? 0 : 1;
    }
  }
  EXPECT_GT(found, 1000);
  EXPECT_GT(ruled_out, 5000);
}

}  // namespace
}  // namespace linli::test
