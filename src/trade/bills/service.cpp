#include "trade/bills/service.hpp"

#include "common/audit_trail/store.hpp"
#include "core/errors.hpp"
#include "trade/bills/matching.hpp"
#include "trade/bills/store.hpp"
#include "trade/payments/problems.hpp"

namespace linli::bills {
namespace {

using std::chrono::days;
using std::chrono::hours;

// From the start of a bill's day. The providers have it ready by ten the next morning.
constexpr hours ready_after{34};
constexpr hours overdue_after{42};
constexpr days looked_back{30};

std::unexpected<Refusal> not_ready() {
  return refuse("bill_not_ready", "该日账单尚未生成，请在次日 10 点后再试",
                "That day's bill is not ready; try after ten the next morning");
}

std::vector<Day> unchecked_days(sql::Connection& db, const std::string& provider, Time now) {
  const auto first_payment = payments::store::first_paid_at(db, provider);
  if (!first_payment) return {};
  const Day first = day_in_beijing(std::max(*first_payment, now - looked_back));
  const auto checked = store::checked_since(db, provider, first);
  std::vector<Day> unchecked;
  for (Day day = first; start_in_beijing(day) + ready_after <= now; day += days{1}) {
    if (std::ranges::count(checked, day) == 0) unchecked.push_back(day);
  }
  return unchecked;
}

}  // namespace

Service::Service(Runtime runtime, payments::Gateway& gateway, const payments::Settling& settling)
    : runtime_(runtime),
      gateway_(gateway),
      settling_(settling),
      hourly_(runtime.redis, runtime.tasks, runtime.sql, "bills", hours{1},
              [this](Time) { return catch_up(); }) {}

Task<Result<Matched>> Service::check(Actor actor, std::string provider, Day day) {
  const auto source = provider_for(provider, day);
  if (!source) co_return std::unexpected(source.error());
  co_return co_await runtime_.reports.autocommit(actor.person().value_or(UserId{}), [&](sql::Connection& db) {
    Result<Matched> matched = not_ready();
    (*source)->fetch_bill(day, [&](std::string_view file) {
      matched = match(db, settling_, **source, day, file, runtime_.clock.now());
    });
    return matched;
  });
}

Task<Result<Matched>> Service::check_upload(UserId actor, std::string provider, Day day,
                                            std::string_view file) {
  const auto source = provider_for(provider, day);
  if (!source) co_return std::unexpected(source.error());
  if (file.empty()) co_return refuse("bad_bill", "文件是空的", "The file is empty");
  co_return co_await runtime_.reports.autocommit(actor, [&](sql::Connection& db) {
    const Time now = runtime_.clock.now();
    auto matched = match(db, settling_, **source, day, file, now);
    if (matched) {
      audit_trail::record(db,
                          {.actor = actor,
                           .action = audit_trail::Action::bill_uploaded,
                           .detail = provider + " " + format_day(day)},
                          now);
    }
    return matched;
  });
}

Result<const payments::Provider*> Service::provider_for(const std::string& name, Day day) const {
  const payments::Provider* provider = gateway_.find(name);
  if (provider == nullptr || provider->traits().is_instant)
    return refuse("no_bill", "本站没有使用该支付渠道，或它没有账单",
                  "The site does not use that provider, or it has no bills");
  if (day >= day_in_beijing(runtime_.clock.now())) return not_ready();
  return provider;
}

Task<> Service::catch_up() {
  for (const auto& provider : gateway_.providers) {
    if (!provider->traits().is_instant) co_await catch_up_with(std::string(provider->traits().name));
  }
}

Task<> Service::catch_up_if_due() {
  const bool has_bills = std::ranges::any_of(
      gateway_.providers, [](const auto& provider) { return !provider->traits().is_instant; });
  if (has_bills) co_await hourly_.run_if_due(runtime_.clock.now());
}

Task<> Service::catch_up_with(std::string provider) {
  namespace problems = payments::problems;
  const Time now = runtime_.clock.now();
  const auto unchecked =
      co_await runtime_.sql.read([&](sql::Connection& db) { return unchecked_days(db, provider, now); });
  for (const Day day : unchecked) {
    if (runtime_.tasks.stopping()) co_return;
    const auto matched = co_await check_or_say_why(provider, day);
    if (matched || now < start_in_beijing(day) + overdue_after) continue;
    co_await runtime_.sql.transaction([&](sql::Connection& db) {
      problems::raise(db, problems::Subject::bill(provider, day),
                      {.kind = problems::Kind::bill_missing,
                       .amount = {},
                       .cause = matched.error().en,
                       .provider = provider,
                       .day = day},
                      now, problems::IfResolved::leave);
    });
  }
}

Task<Result<Matched>> Service::check_or_say_why(std::string provider, Day day) {
  try {
    co_return co_await check(Actor::system(), provider, day);
  } catch (const Unavailable& outage) {
    co_return refuse("unavailable", outage.what(), outage.what());
  }
}

}  // namespace linli::bills
