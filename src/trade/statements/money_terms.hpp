#pragma once

#include "core/result.hpp"
#include "platform/json/fields.hpp"
#include "trade/ledger/terms.hpp"

// A merchant's commission and accounts, as its owners read them and finance sets them.
namespace linli::statements {

struct ShownTerms : ledger::MerchantTerms {
  std::int64_t site_commission_bps = 0;
};
BOOST_DESCRIBE_STRUCT(ShownTerms, (ledger::MerchantTerms), (site_commission_bps))

// What is left out is cleared.
struct NewTerms {
  MerchantId id;
  std::optional<json::Integer<0, ledger::whole_bps>> commission_bps;
  std::optional<json::Text<0, 32>> sub_merchant;
  std::optional<json::Line<0, 64>> bank_name;
  std::optional<json::Line<0, 128>> account_name;
  std::optional<json::Text<0, 40>> account_number;
  std::optional<std::int64_t> revision;
  json::Text<1, 255> reason;
};
BOOST_DESCRIBE_STRUCT(NewTerms, (),
                      (id, commission_bps, sub_merchant, bank_name, account_name, account_number, revision,
                       reason))

Result<ShownTerms> show_terms(sql::Connection& db, UserId viewer, MerchantId merchant);
Result<> change_terms(sql::Connection& db, UserId actor, const NewTerms& input, Time now);

}  // namespace linli::statements
