#pragma once

#include "core/result.hpp"
#include "platform/runtime/runtime.hpp"

namespace linli::accounts {

// Solved by a nonce for which the SHA-256 of "<challenge>:<nonce>" begins with that many zero bits.
struct Challenge {
  std::string challenge;
  std::int64_t bits = 0;
};
BOOST_DESCRIBE_STRUCT(Challenge, (), (challenge, bits))

struct Solution {
  std::optional<json::Text<0, 128>> challenge;
  std::optional<json::Text<0, 32>> nonce;
};
BOOST_DESCRIBE_STRUCT(Solution, (), (challenge, nonce))

// Text messages cost money, so the whole site has a cap for each day. docs/services.md has the rules.
class SmsBudget {
 public:
  struct Limits {
    std::int64_t daily_cap = 0;  // Zero where messages are free.
    std::int64_t challenge_percent = 0;
  };

  SmsBudget(Runtime runtime, Limits limits) : runtime_(runtime), limits_(limits) {}

  Task<Challenge> challenge_for(std::string phone);
  Task<Result<>> spend(std::string phone, Solution solution);
  // For a message that was paid for and then not sent.
  Task<> refund();
  Task<std::int64_t> spent_today();

 private:
  // The reply of spend_sms.lua.
  struct Spending {
    enum class Outcome { spent, unsolved, capped };
    BOOST_DESCRIBE_NESTED_ENUM(Outcome, spent, unsolved, capped)

    Outcome outcome{};
    std::int64_t bits = 0;
    std::string salt;
    BOOST_DESCRIBE_CLASS(Spending, (), (outcome, bits, salt), (), ())
  };
  std::string day_key() const;
  Task<Spending> run_script(std::string salt, std::string digest, std::int64_t cap);

  Runtime runtime_;
  const Limits limits_;
};

}  // namespace linli::accounts
