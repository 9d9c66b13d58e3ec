#include "people/accounts/sms_budget.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <bit>

#include "core/random.hpp"
#include "people/accounts/scripts.hpp"
#include "people/accounts/store.hpp"
#include "platform/crypto/digest.hpp"
#include "platform/redis/decode.hpp"
#include "platform/sql/pool.hpp"

namespace linli::accounts {
namespace {

// The rest of the cap is kept for people who have an account, whom a bot with made-up numbers cannot lock
// out.
constexpr std::int64_t newcomers_percent = 80;

std::int64_t leading_zero_bits(std::string_view bytes) {
  std::int64_t bits = 0;
  for (const unsigned char byte : bytes) {
    bits += std::countl_zero(byte);
    if (byte != 0) break;
  }
  return bits;
}

}  // namespace

std::string SmsBudget::day_key() const {
  return "{sms}:" + format_day(runtime_.zone.day_of(runtime_.clock.now()));
}

Task<SmsBudget::Spending> SmsBudget::run_script(std::string salt, std::string digest, std::int64_t cap) {
  co_return redis::decode<Spending>(co_await runtime_.redis.run(
      scripts::spend_sms, {day_key(), "{sms}:burst", "{sms}:salt", "{sms}:solved"},
      redis::Command(limits_.daily_cap, limits_.challenge_percent, cap, random_token(), salt,
                     leading_zero_bits(digest), digest)));
}

Task<Challenge> SmsBudget::challenge_for(std::string phone) {
  if (limits_.daily_cap == 0) co_return Challenge{};
  const Spending state = co_await run_script("", "", 0);
  co_return Challenge{.challenge = state.salt + "." + phone, .bits = state.bits};
}

Task<Result<>> SmsBudget::spend(std::string phone, Solution solution) {
  if (limits_.daily_cap == 0) co_return Result<>();
  const std::string challenge = json::value_if_given(solution.challenge).value_or("");
  const std::string salt = challenge.substr(0, challenge.find('.'));
  const std::string digest =
      crypto::sha256(fmt::format("{}.{}:{}", salt, phone, json::value_if_given(solution.nonce).value_or("")));

  using enum Spending::Outcome;
  Spending::Outcome outcome =
      (co_await run_script(salt, digest, limits_.daily_cap * newcomers_percent / 100)).outcome;
  if (outcome == capped && co_await runtime_.caches.loads().read(
                               [&](sql::Connection& db) { return store::find_by_phone(db, phone); })) {
    outcome = (co_await run_script(salt, digest, limits_.daily_cap)).outcome;
  }
  // Nobody should work for a code that cannot be sent.
  if (outcome == capped || (outcome == unsolved && co_await spent_today() >= limits_.daily_cap)) {
    co_return refuse("sms_cap_reached", "本站今天的短信已用完，请用密码登录或明天再试",
                     "The site has sent all its codes for today; use your password, or try again tomorrow");
  }
  if (outcome == unsolved) {
    co_return refuse("challenge_required", "需要先完成安全验证，请在 /app/ 页面登录",
                     "A security check is needed first; log in at /app/");
  }
  co_return Result<>();
}

Task<> SmsBudget::refund() {
  if (limits_.daily_cap > 0) co_await runtime_.redis.run(scripts::refund_sms, {day_key(), "{sms}:burst"}, {});
}

Task<std::int64_t> SmsBudget::spent_today() {
  const redis::Reply spent = co_await runtime_.redis.call(redis::Command("GET", day_key()));
  co_return spent.nil() ? 0 : spent.integer();
}

}  // namespace linli::accounts
