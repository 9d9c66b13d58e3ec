#pragma once

#include "trade/payments/settling.hpp"

// Where money goes to the merchant's own account, the commission is shared off while that is frozen: when
// the last of the payment's orders has been used or refunded, or else before the freeze ends. What was taken
// for an order that is refunded after that goes back.
namespace linli::payments::shares {

// Brings a paid payment's transfers into line with its orders, and says when to look again.
void plan(sql::Connection& db, const Settling& settling, PaymentId id, Millis freeze, Time now);

std::optional<transfers::Row> share_of(sql::Connection& db, PaymentId id);

}  // namespace linli::payments::shares
