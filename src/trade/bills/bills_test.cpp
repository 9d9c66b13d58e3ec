#include "support/gateway_fixture.hpp"
#include "support/program.hpp"

namespace linli::test {
namespace {

using testing::HasSubstr;

app::Settings with_both(Gateways& gateways) {
  return gateways.alipay.added_to(gateways.wechat.added_to(fresh_settings()));
}

// Trade happens on one day, and the clock then stands before ten the next morning, so that no bill is fetched
// unless a test asks.
class Bills : public GatewayTest {
 protected:
  Bills() : GatewayTest(with_both) { site.clock.set(site.zone.start_of(day) + 12h); }

  // Gives the payment's number.
  std::string pay_by_alipay(const std::vector<std::string>& ids) {
    std::string number = alipay.pay(
        begin_paying(ids, on_a_phone, R"(,"method":"alipay")").data().at("url").as_string().c_str());
    EXPECT_EQ(client.post("/payment/notice", "", alipay.notice(number)).body, "success");
    return number;
  }
  void come_to_next_morning(std::chrono::hours hour = 8h) {
    site.clock.set(site.zone.start_of(day) + 24h + hour);
  }
  Reply upload(const std::string& provider, const std::string& file, Day of) const {
    return client.post(fmt::format("/admin/bills/{}/{}", provider, format_day(of)), boss, file);
  }
  std::int64_t fees_booked() const {
    return connect()
        .query_one<std::int64_t>("SELECT COALESCE(SUM(amount), 0) FROM ledger_entry WHERE kind = 'fee'")
        .value();
  }

  // In the past, so that a command on the machine's own clock finds it over.
  const Day day = site.zone.day_of(site.clock.now() - 72h);
  const std::int64_t voucher = new_voucher();
};

TEST_F(Bills, AreFetchedEachMorningAndTheirFeesBookedOnce) {
  const auto ids = orders_of(voucher, 3);
  pay_by_alipay({ids[0], ids[1]});
  const std::string number = wechat.pay(begin_paying({ids[2]}, on_a_desktop, R"(,"method":"wechat")").data());
  client.call(wechat.notice(number));
  ask(ann, ids[0], "refund");
  ASSERT_TRUE(in_time_becomes(ids[0], "refunded"));

  come_to_next_morning(11h);
  worker.loop.run(worker.bills.catch_up());
  const Json bills = client.get("/admin/bills", boss).data().at("rows");
  ASSERT_EQ(bills.as_array().size(), 2);
  EXPECT_EQ(bills.at(1).at("payments"), parse_json(R"({"count":1,"amount":1600})"));
  EXPECT_EQ(bills.at(1).at("refunds"), parse_json(R"({"count":1,"amount":800})"));
  EXPECT_EQ(fees_booked(), 10 - 5 + 5);

  const Call again{"POST", fmt::format("/admin/bills/alipay/{}/check", format_day(day)), boss};
  for (const Reply& reply : client.at_once({again, again})) EXPECT_EQ(reply.data().at("differences"), 0);
  EXPECT_EQ(fees_booked(), 10);
  EXPECT_EQ(count("money_problem"), 0);
}

TEST_F(Bills, EveryDifferenceIsListedOnceAndABadFileChangesNothing) {
  const auto ids = orders_of(voucher, 3);
  const std::string altered = pay_by_alipay({ids[0]});
  alipay.add_paid("not_ours", {123});
  const std::string file = alipay.bill(day);
  const std::string cut_short = alipay.bill_text(day).substr(0, alipay.bill_text(day).rfind("#交易合计"));
  const std::string left_out = pay_by_alipay({ids[1]});
  EXPECT_EQ(upload("alipay", file, day).code(), "bill_not_ready");
  come_to_next_morning();

  for (const std::string& bad : {cut_short, wechat.bill(day), file.substr(0, file.size() / 2), std::string()})
    EXPECT_EQ(upload("alipay", bad, day).code(), "bad_bill");
  EXPECT_THAT(upload("alipay", file, day - std::chrono::days{1}).message(), HasSubstr(format_day(day)));
  EXPECT_EQ(count("bill") + count("money_problem") + fees_booked(), 0);

  connect().execute("UPDATE payment SET amount = 801 WHERE number = ?", altered);
  for (int repeat = 0; repeat < 2; ++repeat)
    EXPECT_EQ(upload("alipay", file, day).data().at("differences"), 3);
  EXPECT_EQ(count("money_problem"), 3);
  EXPECT_EQ(problem_of("not_in_ledger").at("number"), "not_ours");
  EXPECT_EQ(problem_of("not_in_bill").at("number"), left_out.c_str());
  EXPECT_EQ(problem_of("amount_differs").at("cause"), "¥8.00 ≠ ¥8.01");

  connect().execute("UPDATE payment SET amount = 800 WHERE number = ?", altered);
  EXPECT_EQ(upload("alipay", alipay.bill(day), day).data().at("differences"), 1);
  EXPECT_EQ(count("money_problem WHERE NOT is_resolved"), 1);
}

TEST_F(Bills, BringToLightAPaymentAndARefundOfWhichNoNoticeCame) {
  const auto ids = orders_of(voucher, 4);
  const std::string late =
      begin_paying({ids[0]}, on_a_phone, R"(,"method":"alipay")").data().at("url").as_string().c_str();
  const std::string refunded = pay_by_alipay({ids[1], ids[2]});
  const std::string goodwill = pay_by_alipay({ids[3]});
  pass(30min);
  ASSERT_TRUE(eventually([&] { return count("payment WHERE state = 'closed'") == 1; }));
  alipay.pay(late);
  alipay.refund_in_console(refunded, {800});
  alipay.refund_in_console(goodwill, {200});
  come_to_next_morning();

  EXPECT_EQ(upload("alipay", alipay.bill(day), day).data().at("differences"), 3);
  EXPECT_TRUE(in_time([&] {
    return alipay.trade(ids[0]).refunded() == Money{800} && count("transfer WHERE state = 'pending'") == 0;
  }));
  EXPECT_EQ(count(fmt::format("voucher_order WHERE status = 'refunded' AND id IN ({}, {})", ids[1], ids[2])),
            1);
  EXPECT_EQ(alipay.trade(refunded).refunded(), Money{800});
  EXPECT_EQ(status_of(ids[3], ann.token), "paid");
  EXPECT_EQ(count("money_problem WHERE NOT is_resolved"), 1);

  const Json unexplained = problem_of("outside_refund");
  EXPECT_EQ(unexplained.at("amount"), 200);
  client.post(fmt::format("/admin/money/problems/{}/resolve", unexplained.at("id").as_int64()), boss,
              R"({"reason":"补偿"})");
  EXPECT_EQ(count("ledger_entry WHERE kind = 'written_off' AND amount = 200"), 1);
  EXPECT_EQ(upload("alipay", alipay.bill(day), day).data().at("differences"), 0);
}

TEST_F(Bills, OneThatStaysAwayNeedsAPersonUntilItComes) {
  pay_by_alipay(orders_of(voucher, 1));
  alipay.set(Imitation::Fault::busy);
  come_to_next_morning(19h);
  worker.loop.run(worker.bills.catch_up());
  EXPECT_EQ(problem_of("bill_missing").at("day"), format_day(day).c_str());
  alipay.set(Imitation::Fault::none);
  worker.loop.run(worker.bills.catch_up());
  EXPECT_EQ(problem_of("bill_missing"), nullptr);
}

TEST_F(Bills, TheCommandExitsWithOneIfTheyDiffer) {
  pay_by_alipay(orders_of(voucher, 1));
  const Clock machine;
  site.clock.set(machine.now());
  const auto check = [&](const std::string& which) {
    std::vector<std::string> command{"bill", "check", which};
    std::ranges::copy(flags_for(site.settings), std::back_inserter(command));
    return run_linli(command);
  };
  const Finished agreeing = check(format_day(day));
  EXPECT_EQ(agreeing.exit_code, 0) << agreeing.errors;
  EXPECT_THAT(agreeing.output,
              HasSubstr("alipay: 1 payments of ¥8.00, 0 refunds of ¥0.00, fees ¥0.05; 0 differ"));

  connect().execute("UPDATE payment SET amount = amount + 1");
  EXPECT_EQ(check(format_day(day)).exit_code, 1);
  connect().execute("UPDATE payment SET amount = amount - 1");
  EXPECT_THAT(check("yesterday").errors, HasSubstr("is no day"));
}

}  // namespace
}  // namespace linli::test
