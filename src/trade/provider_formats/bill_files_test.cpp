#include <fmt/format.h>
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

#include "rig/alipay_gateway.hpp"
#include "rig/wechat_gateway.hpp"
#include "trade/alipay/bill.hpp"
#include "trade/wechat_pay/bill.hpp"

namespace linli::test {
namespace {

class BillFiles : public testing::Test {
 protected:
  using Reader = decltype(&alipay::read_bill);

  struct Sample {
    Reader read;
    std::string text;  // In UTF-8, without a mark.
    std::string trade_no;
  };

  BillFiles() {
    clock.set(Time(day));
    for (Imitation* provider : std::initializer_list<Imitation*>{&wechat, &alipay}) {
      provider->follow(clock);
      provider->add_paid("100001", {2400});
      provider->add_paid("100002_1", {100'001});
    }
    wechat.refund_in_console("100001", {800});
    alipay.refund_in_console("100001", {800});
  }

  std::vector<Sample> samples() const {
    return {{wechat_pay::read_bill, wechat.bill(day).substr(3), wechat.trade("100001").trade_no},
            {alipay::read_bill, alipay.bill_text(day), alipay.trade("100001").trade_no}};
  }

  // The lines, or why it is refused.
  std::string summary_of(Reader read, const std::string& file) const {
    std::string lines;
    const Result<> outcome = read(file, [&](const payments::BillLine& line) {
      const bool is_that_morning = line.time >= Time(day) && line.time < Time(day) + std::chrono::hours{1};
      lines += fmt::format("{} {} {} {}{};", line.number, line.refund_number ? "refund" : "paid",
                           line.amount.fen, line.fee_millifen, is_that_morning ? "" : " at another time");
    });
    return outcome ? lines : fmt::format("{}: {}", outcome.error().code, outcome.error().en);
  }

  static std::string changed(const std::string& text, std::string_view from, std::string_view to) {
    return boost::replace_all_copy(text, from, to);
  }

  const Day day = parse_day("2031-05-01").value();
  Clock clock;
  WechatGateway wechat;
  AlipayGateway alipay;
};

TEST_F(BillFiles, AreReadAsTheyAreDownloadedUnpackedOrSavedAgain) {
  const std::string lines = "100001 paid 2400 14000;100001 refund 800 -5000;100002_1 paid 100001 600000;";
  EXPECT_EQ(summary_of(alipay::read_bill, alipay.bill(day)), lines);
  for (const auto& [read, text, trade_no] : samples()) {
    const std::string without_tabs = changed(text, "\t", "");
    for (const std::string& file :
         {text, "\xef\xbb\xbf" + text, encoded_as("GBK", text),
          zip_of({{"readme.txt", "bill"}, {"bill.csv", text}}),
          encoded_as("UTF-16", changed(without_tabs, ",", "\t")), changed(text, ",", ";"),
          changed(text, "\r\n", "\n\n"), "五月一日\r\n\r\n" + text,
          changed(text, "2031-05-01 08:", "2031/5/1 8:"), changed(text, "24.00", "24"),
          changed(text, "十元券", "1,000 元\"券"), changed(text, "十元券", "十元\xe5\x88"),
          changed(without_tabs, "`", "")}) {
      EXPECT_EQ(summary_of(read, file), lines) << file;
    }
  }
}

TEST_F(BillFiles, ThatCannotBeTrustedAreRefusedWithTheCause) {
  for (const auto& [read, text, trade_no] : samples()) {
    const std::string zip = zip_of({{"bill.csv", text}});
    const std::size_t line = text.rfind('\n', text.find("100002_1")) + 1;
    const std::vector<std::pair<std::string, const char*>> faults{
        {text.substr(0, line), "cut short"},
        {text.substr(0, line + 70), "cut short"},
        {text.substr(0, line) + text.substr(text.find('\n', line) + 1), "do not add up"},
        {boost::replace_nth_copy(boost::replace_first_copy(text, "24.00", "25.00"), "24.00", 0, "25.00"),
         "do not add up"},
        {changed(text, "24.00", "24.0O"), "cannot be read"},
        {changed(text, trade_no, "2.03105E+27"), "has rounded"},
        {changed(text, trade_no, "2031050122001490000000000000"), "has rounded"},
        {changed(text, "商户订单号", "订单"), "no column 商户订单号"},
        {zip.substr(0, zip.size() / 2), "The ZIP is damaged"},
        {std::string(zip).replace(100, 4, "oops"), "The ZIP is damaged"},
        {zip_of({{"a.csv", text}, {"b.csv", text}}), "several bills"},
        {"name,price\r\n", "list of trades"}};
    for (const auto& [file, cause] : faults)
      EXPECT_THAT(summary_of(read, file),
                  testing::AllOf(testing::StartsWith("bad_bill"), testing::HasSubstr(cause)))
          << file;
  }
  EXPECT_THAT(summary_of(wechat_pay::read_bill, alipay.bill(day)), testing::HasSubstr("a bill of Alipay"));
  EXPECT_THAT(summary_of(alipay::read_bill, wechat.bill(day)), testing::HasSubstr("a bill of WeChat Pay"));
}

// Its characters straddle the pieces in which it is unpacked and converted.
TEST_F(BillFiles, MayBeLong) {
  constexpr int more = 20'000;
  for (int i = 0; i < more; ++i) alipay.add_paid(std::to_string(200'000 + i), {1 + i});
  int lines = 0;
  EXPECT_TRUE(alipay::read_bill(alipay.bill(day), [&](const payments::BillLine&) { ++lines; }));
  EXPECT_EQ(lines, more + 3);
}

}  // namespace
}  // namespace linli::test
