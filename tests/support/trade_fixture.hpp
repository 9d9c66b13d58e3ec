#pragma once

#include "core/lists.hpp"
#include "shops/merchants/staff.hpp"
#include "support/social_fixture.hpp"
#include "trade/flash_sale/store.hpp"
#include "trade/orders/store.hpp"

namespace linli::test {

inline app::Settings paying_by(std::string method) {
  return settings_with([&](auto& settings) { settings.payment = method; });
}

// The shop has an owner and a cashier, and a second shop has an owner too.
class TradeTest : public SocialTest {
 protected:
  explicit TradeTest(const app::Settings& settings = paying_by("sandbox"));

  void appoint(const Person& hired, std::int64_t at, staff::Role role) const;
  // Of the first shop's merchant.
  std::int64_t new_branch(const std::string& name, double latitude = 30.34) const;
  Reply set_status(std::int64_t of, std::string_view status) const;

  // It costs 800 fen. `more` is further JSON members, each after a comma.
  std::int64_t new_voucher(const std::string& more = "") const;
  // Of a flash sale, which then runs from an hour ago for two hours. `members` is as for new_voucher().
  Reply replace_terms(std::int64_t sale, const std::string& members) const;
  // As a JSON member: that long from now.
  std::string time_member(std::string_view name, Millis later) const;

  Reply order(const Person& buyer, std::int64_t voucher, const std::string& more = "") const;
  // The step is "pay", "cancel" or "refund".
  Reply ask(const Person& buyer, const std::string& order, std::string_view step) const;
  Json view(const Person& buyer, const std::string& order) const;
  std::string code_of(const Person& buyer, const std::string& order) const;
  std::string paid_order(const Person& buyer, std::int64_t voucher) const;
  static Call redemption(const Person& clerk, const std::string& code, const std::string& request_id = "");
  Reply redeem(const Person& clerk, const std::string& code, const std::string& request_id = "") const;

  [[nodiscard]] bool becomes(const std::string& order, std::string_view status) const;
  // The kinds of someone's notifications, oldest first.
  std::vector<std::string> told(const Person& reader) const;
  void pass(Millis time) { site.clock.set(site.clock.now() + time); }

  const std::string boss = admin();
  const std::int64_t other_shop = new_shop();
  const Person owner = hire("13700000001", shop, staff::Role::owner);
  const Person cashier = hire("13700000002", shop, staff::Role::cashier);
  const Person rival = hire("13700000003", other_shop, staff::Role::owner);

 private:
  Person hire(const std::string& phone, std::int64_t at, staff::Role role);
};

}  // namespace linli::test
