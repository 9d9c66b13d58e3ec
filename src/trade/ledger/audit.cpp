#include "trade/ledger/audit.hpp"

#include <fmt/format.h>

#include "trade/ledger/model.hpp"

namespace linli::ledger {
namespace {

void audit_shop(sql::Connection& db, ShopId shop, const Complain& complain) {
  for (
      const std::string& kind : db.query<std::string>(
          "SELECT DISTINCT kind FROM (SELECT kind, merchant_id, TO_SECONDS(quarter) DIV 900 AS slot, units, amount FROM ledger_sum WHERE shop_id = ? "
          "UNION ALL SELECT kind, merchant_id, TO_SECONDS(created_at - INTERVAL MICROSECOND(created_at) MICROSECOND) DIV 900, -units, -amount "
          "FROM ledger_entry WHERE shop_id = ?) AS sides "
          "GROUP BY kind, merchant_id, slot HAVING SUM(units) <> 0 OR SUM(amount) <> 0",
          shop, shop))
    complain(fmt::format("shop {}: the sums of '{}' are not those of its entries", shop.value, kind));

  for (
      const std::int64_t excess : db.query<std::int64_t>(
          "SELECT SUM(amount) FROM (SELECT merchant_id, amount FROM ledger_balance WHERE shop_id = ? "
          "UNION ALL SELECT merchant_id, IF(to_account = 'merchant', -amount, amount) FROM ledger_entry "
          "WHERE shop_id = ? AND 'merchant' IN (from_account, to_account)) AS sides GROUP BY merchant_id HAVING SUM(amount) <> 0",
          shop, shop))
    complain(fmt::format("shop {}: its balance is {} fen off its entries", shop.value, excess));
}

}  // namespace

void audit_sums(sql::Connection& db, const Complain& complain) {
  for (const ShopId shop :
       db.query<ShopId>("SELECT DISTINCT shop_id FROM ledger_entry UNION SELECT DISTINCT shop_id "
                        "FROM ledger_sum UNION SELECT DISTINCT shop_id FROM ledger_balance"))
    audit_shop(db, shop, complain);
}

}  // namespace linli::ledger
