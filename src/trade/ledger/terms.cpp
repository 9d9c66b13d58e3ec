#include "trade/ledger/terms.hpp"

#include "core/text.hpp"
#include "platform/sql/columns.hpp"
#include "platform/sql/facts.hpp"
#include "shops/shops/store.hpp"

namespace linli::ledger {
namespace {

constexpr std::string_view commission_fact = "commission_bps";
const std::string terms_columns = sql::columns_of<MerchantTerms>();

}  // namespace

MerchantTerms terms_of(sql::Connection& db, MerchantId merchant) {
  return db
      .query_one<MerchantTerms>("SELECT " + terms_columns + " FROM merchant_terms WHERE merchant_id = ?",
                                merchant)
      .value_or(MerchantTerms{});
}

void set_terms(sql::Connection& db, MerchantId merchant, const MerchantTerms& terms) {
  db.execute("REPLACE INTO merchant_terms " + sql::values_for(terms_columns + ", merchant_id"), terms,
             merchant);
}

void set_site_commission(sql::Connection& db, std::int64_t bps) {
  sql::facts::set(db, commission_fact, std::to_string(bps));
}

std::int64_t site_commission(sql::Connection& db) {
  return parse_integer(sql::facts::value_of(db, commission_fact).value_or("0")).value();
}

std::int64_t commission_at(sql::Connection& db, ShopId shop) {
  const auto own = db.query_one<std::int64_t>(
      "SELECT commission_bps FROM " + shops::store::view +
          " AS shop JOIN merchant_terms USING (merchant_id) WHERE id = ? AND commission_bps IS NOT NULL",
      shop);
  return own ? *own : site_commission(db);
}

}  // namespace linli::ledger
