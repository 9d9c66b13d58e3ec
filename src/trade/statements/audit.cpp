#include "trade/statements/audit.hpp"

#include <fmt/format.h>

#include "trade/ledger/store.hpp"

namespace linli::statements {

void audit(sql::Connection& db, const ledger::Complain& complain) {
  for (
      const ledger::Debt& excess : db.query<ledger::Debt>(fmt::format(
          "SELECT shop, 0, SUM(fen) FROM (SELECT booked_at AS shop, moved AS fen FROM {} AS entry WHERE kind = 'paid_out' "
          "AND order_id IS NULL UNION ALL SELECT shop_id, -amount FROM settlement "
          "UNION ALL SELECT payout_part.shop_id, -payout_part.amount FROM payout_part JOIN payout ON id = payout_id WHERE state <> 'cancelled') "
          "AS sides GROUP BY shop HAVING SUM(fen) <> 0",
          ledger::view)))
    complain(fmt::format("shop {}: what is booked as paid out is {} fen off its payouts",
                         excess.shop_id.value, excess.amount));
}

}  // namespace linli::statements
