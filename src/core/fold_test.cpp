#include "core/fold.hpp"

#include <gtest/gtest.h>

namespace linli::test {
namespace {

TEST(Folding, TidyKeepsWhatIsSeenAndNothingElse) {
  EXPECT_EQ(tidy(" \ufeff老王\u3000\t面馆\u200b（Ａ店）\r\n"), "老王 面馆（Ａ店）");
  for (const char* emoji : {"👨\u200d👩\u200d👧", "❤\ufe0f", "1\ufe0f\u20e3", "👩🏽\u200d🍳"})
    EXPECT_EQ(tidy(emoji), emoji);
  EXPECT_EQ(tidy("\u0647\u200c\u0647"), "\u0647\u200c\u0647") << "it keeps two Arabic letters apart";
  for (const char* unseen : {"", "\u3164", "\u115f\u1160", "\u2800", "\ufffc", "\u200d\ufe0f", "\u00ad "})
    EXPECT_TRUE(is_blank(unseen));
}

TEST(Folding, EvensOutWidthAndCaseAndTheGroupsOfDigits) {
  EXPECT_EQ(narrow("０５７１－８８ Ａ"), "0571-88 A");
  EXPECT_EQ(fold("Ｃａ\u200bFÉ"), "café");
  EXPECT_EQ(ungroup("（１２３）\t456\u2011789\u200b\r\n"), "123456789");
}

}  // namespace
}  // namespace linli::test
