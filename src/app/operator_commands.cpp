#include <fmt/core.h>

#include "admin/dead_letters/service.hpp"
#include "app/books.hpp"
#include "app/commands.hpp"
#include "app/workbench.hpp"
#include "core/log.hpp"
#include "people/accounts/model.hpp"
#include "platform/json/write.hpp"
#include "trade/flash_sale/service.hpp"
#include "trade/vouchers/model.hpp"

namespace linli::app::commands {
namespace {

using flash_sale::Finding;

constexpr Page all_letters{0, 100'000};

template <class T>
T or_throw(Result<T> result, std::string_view fix) {
  if (!result) throw SetupError(fmt::format("{}; {}", result.error().en, fix));
  return std::move(*result);
}

std::string_view word_for(Finding::State state) {
  if (state == Finding::State::agree) return "agrees";
  return state == Finding::State::moving ? "is selling, so it was not compared" : "DIFFERS";
}

// Returns whether they are right.
bool print_books(const Site& site) {
  // Adding up a large shop's entries takes longer than a request may.
  sql::Connection db(site.mysql.address, std::chrono::minutes{10});
  std::size_t faults = 0;
  audit_books(db, [&](const std::string& fault) {
    ++faults;
    fmt::print("{}\n", fault);
  });
  if (faults == 0) fmt::print("the ledger agrees with the orders, payments and payouts\n");
  if (faults > 0) fmt::print("the ledger DIFFERS in {} places\n", faults);
  return faults == 0;
}

}  // namespace

int user_token(const Invocation& call, const std::string& phone, bool as_admin, const std::string& role) {
  std::optional<accounts::Role> given;
  if (!role.empty()) boost::describe::enum_from_string(role.c_str(), given.emplace());
  Workbench bench(call);
  fmt::print("{}\n",
             or_throw(bench.run(bench.worker.accounts.token_for(phone, as_admin, given)),
                      accounts::normalise_phone(phone) ? "lift the ban in the console"
                                                       : "give eleven digits that begin with 13 to 19"));
  return 0;
}

int user_code(const Invocation& call, const std::string& phone) {
  require_site(call.settings);
  Workbench bench(call);
  fmt::print("{}\n", or_throw(bench.run(bench.worker.accounts.make_code(phone)),
                              "give eleven digits that begin with 13 to 19"));
  log::info("it works once, in the next {} seconds", call.settings.code_lifetime_seconds);
  return 0;
}

int user_tokens(const Invocation& call, std::int64_t count) {
  constexpr std::int64_t per_batch = 2000;
  Workbench bench(call);
  for (std::int64_t left = count; left > 0; left -= per_batch) {
    for (const std::string& token :
         bench.run(bench.worker.accounts.load_test_tokens(std::min(left, per_batch)))) {
      fmt::print("{}\n", token);
    }
  }
  return 0;
}

int sale_create(const Invocation& call, std::int64_t shop, std::int64_t stock, std::int64_t buckets) {
  Workbench bench(call);
  const Time now = bench.site.clock.now();
  flash_sale::NewSale sale{.stock = {stock}, .buckets = {{buckets}}};
  sale.begin_time = now;
  sale.end_time = now + std::chrono::hours{24};
  sale.shop_id = {shop};
  sale.title = {"秒杀测试券 Test sale"};
  sale.pay_value = {8000};
  sale.actual_value = {10'000};
  fmt::print("{}\n", or_throw(bench.run(bench.worker.sales.publish(Actor::system(), sale)),
                              "give --shop the id of one")
                         .value);
  return 0;
}

int audit(const Invocation& call, bool repair) {
  require_site(call.settings);
  Workbench bench(call);
  flash_sale::Service& sales = bench.worker.sales;
  const auto current = bench.run(sales.current());
  std::size_t differing = 0;
  for (const vouchers::Voucher& voucher : current) {
    const auto compare = [&] {
      return bench.run(sales.audit(voucher, flash_sale::Auditor::Depth::every_buyer));
    };
    Finding finding = compare();
    if (repair && finding.state != Finding::State::agree) {
      fmt::print("sale {} {}: {}; repairing\n", voucher.id.value, word_for(finding.state), finding.detail);
      bench.run(sales.repair(voucher.id));
      finding = compare();
    }
    fmt::print("sale {} {}: {}\n", voucher.id.value, word_for(finding.state), finding.detail);
    if (finding.state == Finding::State::differ) ++differing;
  }
  fmt::print("{} of {} current sales differ{}\n", differing, current.size(),
             differing > 0 && !repair ? "; 'linli audit --repair' reloads them from MySQL" : "");
  const bool are_books_right = print_books(bench.site);
  return differing == 0 && are_books_right ? 0 : 1;
}

int bill_check(const Invocation& call, const std::string& day) {
  const auto parsed = parse_day(day);
  if (!parsed) throw SetupError(fmt::format("'{}' is no day; write it as 2026-12-30", day));
  require_site(call.settings);
  Workbench bench(call);
  std::int64_t differences = 0;
  std::vector<std::string> providers;
  for (const auto& provider : bench.site.gateway.providers) {
    if (!provider->traits().is_instant) providers.emplace_back(provider->traits().name);
  }
  if (providers.empty())
    throw SetupError("no provider with bills is set; give --payment and its settings as for 'linli serve'");
  for (const std::string& provider : providers) {
    const auto [bill, sentences] =
        or_throw(bench.run(bench.worker.bills.check(Actor::system(), provider, *parsed)),
                 provider + "'s bill was not compared");
    for (const std::string& sentence : sentences) fmt::print("{}: {}\n", provider, sentence);
    fmt::print("{}: {} payments of ¥{}, {} refunds of ¥{}, fees ¥{}; {} differ\n", provider,
               bill.payments.count, format_yuan({bill.payments.amount}), bill.refunds.count,
               format_yuan({bill.refunds.amount}), format_yuan({bill.fees}), bill.differences);
    differences += bill.differences;
  }
  return differences == 0 ? 0 : 1;
}

int dead_letters_list(const Invocation& call) {
  Workbench bench(call);
  const auto letters = bench.run(bench.worker.dead_letters.list(all_letters));
  for (const dead_letters::Letter& letter : letters.rows)
    fmt::print("{}\n", json::encode(letter, bench.site.zone));
  log::info("{} dead letters", letters.total);
  return 0;
}

int dead_letters_dispose(const Invocation& call, Disposal disposal, std::vector<std::int64_t> ids) {
  Workbench bench(call);
  dead_letters::Service& letters = bench.worker.dead_letters;
  if (ids.empty()) ids = list_of(bench.run(letters.list(all_letters)).rows, &dead_letters::Letter::id);
  bool all_gone = true;
  for (const std::int64_t id : ids) {
    const bool retries = disposal == Disposal::retry;
    const Result<> gone =
        bench.run(retries ? letters.retry(Actor::system(), id) : letters.discard(Actor::system(), id));
    const std::string done = retries ? "handled" : "discarded";
    fmt::print("{}: {}\n", id, gone ? done : gone.error().en);
    all_gone = all_gone && gone;
  }
  return all_gone ? 0 : 1;
}

}  // namespace linli::app::commands
