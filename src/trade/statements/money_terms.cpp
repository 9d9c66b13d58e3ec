#include "trade/statements/money_terms.hpp"

#include "common/audit_trail/store.hpp"
#include "core/fold.hpp"
#include "core/revision.hpp"
#include "people/accounts/roles.hpp"
#include "people/notifications/model.hpp"
#include "shops/merchants/store.hpp"
#include "trade/statements/payouts.hpp"

namespace linli::statements {
namespace {

template <class Text>
std::optional<std::string> unless_blank(const std::optional<Text>& text) {
  return text && !text->value.empty() ? std::optional(text->value) : std::nullopt;
}

// People type these in groups.
template <class Text>
Result<std::optional<std::string>> digits_in(std::string_view member, const std::optional<Text>& text) {
  std::string digits = ungroup(json::value_if_given(text).value_or(""));
  if (digits.empty()) return std::nullopt;
  if (digits.find_first_not_of("0123456789") == std::string::npos) return digits;
  return refuse_field(member, "只能包含数字", "can have only digits");
}

std::unexpected<Refusal> no_such_merchant() {
  return refuse("not_found", "商户不存在", "There is no such merchant");
}

}  // namespace

Result<ShownTerms> show_terms(sql::Connection& db, UserId viewer, MerchantId merchant) {
  if (!merchants::store::is_owner(db, viewer, merchant) &&
      !accounts::roles::allow(db, viewer, Access::finance))
    return not_allowed("只有该商户的店主或财务可以查看", "Only its owners and finance may see this");
  if (!merchants::store::find(db, merchant)) return no_such_merchant();
  return ShownTerms{ledger::terms_of(db, merchant), ledger::site_commission(db)};
}

Result<> change_terms(sql::Connection& db, UserId actor, const NewTerms& input, Time now) {
  const auto merchant = merchants::store::lock(db, input.id);
  if (!merchant) return no_such_merchant();
  const auto sub_merchant = digits_in("subMerchant", input.sub_merchant);
  const auto account_number = digits_in("accountNumber", input.account_number);
  LINLI_TRY(sub_merchant);
  LINLI_TRY(account_number);

  const ledger::MerchantTerms before = ledger::terms_of(db, input.id);
  ledger::MerchantTerms after = before;
  after.bank_name = unless_blank(input.bank_name);
  after.account_name = unless_blank(input.account_name);
  after.account_number = *account_number;
  after.commission_bps = json::value_if_given(input.commission_bps);
  after.sub_merchant = *sub_merchant;
  auto changes = audit_trail::changes_between(before, after, Zone());
  if (changes.empty()) return {};
  LINLI_TRY(check_revision(input.revision, before.revision));

  ++after.revision;
  ledger::set_terms(db, input.id, after);
  payouts::change_account(db, input.id, after);
  payouts::tell_owners(db, input.id, notifications::Kind::money_terms_changed, merchant->name, now);
  audit_trail::record(db,
                      {.actor = actor,
                       .action = audit_trail::Action::money_terms_changed,
                       .subject = input.id.value,
                       .detail = merchant->name + " · " + input.reason.value,
                       .changes = std::move(changes)},
                      now);
  return {};
}

}  // namespace linli::statements
