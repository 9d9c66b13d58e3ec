// Prints the SQL that fills an empty site with the town of tests/search_quality, and with blogs.
// Arguments: how many shops, how many blogs, and the file of landmarks.

#include <fmt/format.h>

#include "core/text.hpp"
#include "platform/json/write.hpp"
#include "search_quality/town.hpp"

namespace {

using namespace linli;

// No generated text has a quote or a backslash.
template <class Values>
void print_rows(std::string_view table, std::int64_t count, Values values_of) {
  constexpr std::int64_t per_statement = 2000;
  for (std::int64_t row = 0; row < count; ++row) {
    if (row % per_statement == 0) fmt::print("INSERT INTO {} VALUES ", table);
    fmt::print("({}){}", values_of(row), row + 1 == count || (row + 1) % per_statement == 0 ? ";\n" : ",");
  }
}

void print_trade(const test::town::Trade& trade) {
  print_rows(
      "shop (id, name, type_id, images, area, address, longitude, latitude, sold, comments, score, open_hours, created_at, updated_at)",
      std::ssize(trade.shops), [&](std::int64_t row) {
        const shops::Shop& shop = trade.shops[row];
        return fmt::format("{},'{}',{},'','{}','{}',{},{},0,0,{},'{}',NOW(),NOW()", shop.id.value, shop.name,
                           shop.type_id.value, *shop.area, shop.address, shop.x, shop.y, shop.score,
                           *shop.open_hours);
      });
  print_rows("voucher (id, shop_id, title, items, pay_value, actual_value, kind, status, created_at)",
             std::ssize(trade.deals), [&](std::int64_t row) {
               const vouchers::Voucher& deal = trade.deals[row];
               return fmt::format("{},{},'{}','{}',{},{},'plain','listed',NOW()", deal.id.value,
                                  deal.shop_id.value, deal.title, json::encode(deal.items, Zone()),
                                  deal.pay_value.fen, deal.actual_value.fen);
             });
}

void print_blogs(std::int64_t count, std::int64_t shops) {
  test::town::Writer writer;
  print_rows("blog (id, shop_id, user_id, title, images, excerpt, comments, created_at, updated_at)", count,
             [&](std::int64_t row) {
               return fmt::format("{},{},1,'{}','','',0,NOW(),NOW()", row + 1, 1 + (row % shops),
                                  writer.text(5));
             });
  print_rows("blog_text (blog_id, content)", count, [&](std::int64_t row) {
    return fmt::format("{},'{}'", row + 1, writer.text(10 + static_cast<int>(row % 60)));
  });
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 4) return 2;
  const std::int64_t shops = parse_integer(arguments[1]).value();
  fmt::print("SET SESSION unique_checks = 0, foreign_key_checks = 0, time_zone = '+00:00';\n");
  print_trade(test::town::generate(shops, arguments[3]));
  print_blogs(parse_integer(arguments[2]).value(), shops);
}
