// The parsers of single values, and of spreadsheets and bills.

#include "common/blocked_words/model.hpp"
#include "common/pictures/model.hpp"
#include "common/text_index/grams.hpp"
#include "core/errors.hpp"
#include "core/fold.hpp"
#include "core/log.hpp"
#include "core/money.hpp"
#include "core/zone.hpp"
#include "discovery/blog_index/grams.hpp"
#include "discovery/catalogue/query.hpp"
#include "discovery/for_you/cursor.hpp"
#include "fuzz/targets.hpp"
#include "people/accounts/model.hpp"
#include "people/accounts/tokens.hpp"
#include "platform/amqp/address.hpp"
#include "platform/http/proxies.hpp"
#include "platform/redis/address.hpp"
#include "platform/sql/address.hpp"
#include "shops/shops/duplicates.hpp"
#include "shops/shops/geography.hpp"
#include "shops/shops/hours.hpp"
#include "shops/shops/phones.hpp"
#include "tools/import_shops/sheet.hpp"
#include "trade/alipay/bill.hpp"
#include "trade/wechat_pay/bill.hpp"

namespace linli::test::fuzz {
namespace {

template <class Address>
void parse_server_url(std::string_view input) {
  try {
    Address::parse(input);
  } catch (const SetupError& refusal) {
    expect(std::string_view(refusal.what()).contains("write it as"));
  }
}

}  // namespace

void hours(std::string_view input) {
  for (const shops::HoursOf subject : {shops::HoursOf::shop, shops::HoursOf::deal}) {
    const shops::Week week = shops::parse_hours(input, subject).value_or(shops::Week());
    for (const shops::Opening& opening : week) {
      expect(opening.opens >= 0 && opening.opens < shops::minutes_per_day && opening.opens < opening.closes &&
             opening.closes <= 2 * shops::minutes_per_day);
      expect(!opening.days.empty() && is_open(week, {opening.days.front(), opening.opens}));
    }
  }
}

void cursor(std::string_view input) {
  if (const auto parsed = for_you::Cursor::parse(input))
    expect(for_you::Cursor::parse(parsed->text()).value().left == parsed->left);
}

void url(std::string_view input) {
  parse_server_url<sql::Address>(input);
  parse_server_url<redis::Address>(input);
  parse_server_url<amqp::Address>(input);
  if (const auto proxies = http::Proxies::parse(input)) proxies->client_of({}, input);
  if (const auto name = pictures::name_in(input))
    expect(!name->starts_with('/') && !("/" + *name).contains("/."));
}

void sheet(std::string_view input) {
  const auto decoded = import_shops::decode(input, "utf-8");
  if (!decoded) return;
  const auto opened =
      import_shops::Sheet::open(*decoded, import_shops::Categories::of({{{1}, "美食"}}).value());
  if (!opened) return;
  opened->read({[](std::int64_t /*row*/, const shops::NewShop& shop) {
                  expect(count_characters(shop.name.value) > 0 &&
                         count_characters(shop.address.value) <= shops::Address::max_length);
                  expect(shop.type_id.value == 1 && std::abs(shop.y.value) <= 85 &&
                         json::value_if_given(shop.avg_price).value_or(0) >= 0);
                },
                [](const import_shops::Problem& problem) {
                  expect(problem.row > 1 && count_characters(problem.en + problem.zh));
                }});
}

void bill(std::string_view input) {
  for (const auto read : {wechat_pay::read_bill, alipay::read_bill}) {
    const Result<> outcome = read(input, [](const payments::BillLine& line) {
      expect(line.amount >= Money{0} && !line.number.empty() &&
             count_characters(line.number + line.trade_no));
    });
    expect(outcome || outcome.error().code == "bad_bill");
  }
}

void text(std::string_view input) {
  static const accounts::Tokens tokens(crypto::JwtKeys::parse("k:" + std::string(32, 's')).value(),
                                       Millis{1000});
  expect(tokens.login_in(input, {}).has_value() == accounts::looks_like_token(input));
  crypto::JwtKeys::parse(input);
  log::redact(input);
  shops::parse_point(input);
  if (const auto phone = accounts::normalise_phone(input)) expect(accounts::normalise_phone(*phone) == phone);
  if (const auto money = parse_yuan(input)) expect(parse_yuan(format_yuan(*money)) == money);
  if (const auto day = parse_day(input)) expect(parse_day(format_day(*day)) == day);
  if (const auto time = Zone().parse(input)) expect(Zone().parse(Zone().format_precisely(*time)) == time);
  if (!count_characters(input)) return;
  text_index::grams_of(fold(input));
  blog_index::grams_of(input, input);
  const catalogue::Query query(first_characters(input, 64));
  if (!query.is_empty()) {
    expect(query.whole.find_in(query.whole.letters()).has_value());
    query.stem.find_in(u"重庆长乐坊");
  }
  shops::phones_in(input);
  shops::NameCore(input).is_like(shops::NameCore("老面馆"));
  const std::string phrase = blocked_words::phrase_of(input);
  expect(phrase.empty() || blocked_words::Matcher({phrase}).find_in(input));
}

}  // namespace linli::test::fuzz
