#pragma once

#include "platform/sql/connection.hpp"
#include "trade/ledger/model.hpp"

// What has been agreed with each merchant about its money.
namespace linli::ledger {

struct BankAccount {
  std::optional<std::string> bank_name;
  std::optional<std::string> account_name;
  std::optional<std::string> account_number;
};
BOOST_DESCRIBE_STRUCT(BankAccount, (), (bank_name, account_name, account_number))

struct MerchantTerms : BankAccount {
  std::optional<std::int64_t> commission_bps;  // Nothing is the site's rate.
  std::optional<std::string> sub_merchant;     // Its own account with WeChat Pay.
  std::int64_t revision = 1;
};
BOOST_DESCRIBE_STRUCT(MerchantTerms, (BankAccount), (commission_bps, sub_merchant, revision))

MerchantTerms terms_of(sql::Connection& db, MerchantId merchant);
void set_terms(sql::Connection& db, MerchantId merchant, const MerchantTerms& terms);

// `linli serve` records it, since a command that stores queued orders may have been given other settings.
void set_site_commission(sql::Connection& db, std::int64_t bps);
std::int64_t site_commission(sql::Connection& db);
// For an order that is placed now.
std::int64_t commission_at(sql::Connection& db, ShopId shop);

}  // namespace linli::ledger
