#include <gtest/gtest.h>

#include <iostream>

#include "discovery/catalogue/finding.hpp"
#include "rig/files.hpp"
#include "search_quality/town.hpp"

namespace linli::test {
namespace {

TEST(SearchQuality, TheRightShopIsAmongTheFirstThreeForNineteenQueriesInTwenty) {
  const auto folder = build_folder() / "../../tests/search_quality";
  const town::Trade trade = town::generate(3000, folder / "landmarks.txt");
  catalogue::Contents contents;
  for (const shops::Shop& shop : trade.shops) contents.put(shop);
  for (const vouchers::Voucher& deal : trade.deals) contents.put(deal, Time());

  const auto queries = town::rows_of(folder / "queries.txt");
  std::vector<std::string> missed;
  for (const auto& query : queries) {
    const auto found = catalogue::find(contents, town::types(), catalogue::Query(query.at(1)),
                                       {.filter = {.centre = shops::Point{120.1, 30.1}}, .page = {0, 3}});
    const auto is_right = [&](const catalogue::Hit& hit) {
      const shops::Shop& shop = trade.shops.at(hit.id - 1);
      return (shop.name + town::types().at(shop.type_id.value - 1).name + shop.address).contains(query.at(2));
    };
    if (std::ranges::none_of(found.shops.page, is_right)) missed.push_back(query.at(0) + ": " + query.at(1));
  }
  std::cout << queries.size() - missed.size() << " of " << queries.size() << " queries are answered well\n";
  for (const std::string& query : missed) std::cout << "  not " << query << "\n";
  ASSERT_GE(queries.size(), 200);
  EXPECT_LE(missed.size() * 20, queries.size());
}

}  // namespace
}  // namespace linli::test
