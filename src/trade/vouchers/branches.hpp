#pragma once

#include <vector>

#include "platform/sql/connection.hpp"
#include "shops/shops/model.hpp"
#include "trade/vouchers/model.hpp"
#include "trade/vouchers/sales.hpp"

// Which shops take a voucher, while shops close, merge and change hands. All of it joins the caller's
// transaction.
namespace linli::vouchers {

// Refuses a branch that is closed, or is not of the merchant of the voucher's own shop.
Result<> check_branches(sql::Connection& db, const Voucher& voucher);

// The shops that were promised with these terms, and `holder`, the one whose order it is. Old terms may name
// a shop that has been merged or closed since.
std::vector<ShopId> promised_branches(const Usage& terms, ShopId holder);
// Those shops as they are now, without the ones that have closed.
std::vector<shops::Shop> branches_in_business(sql::Connection& db, const Usage& terms, ShopId holder);
// Of those shops, the one that should hold the order or the voucher: an open one before a suspended one,
// and `holder` before its equals. It is locked. Nothing if all are closed.
std::optional<shops::Shop> lock_best_holder(sql::Connection& db, const std::vector<ShopId>& branches,
                                            ShopId holder);

struct Touched {
  VoucherId voucher;
  std::vector<ShopId> shops;  // Whose lists had it, or have it now.
};

// Brings some vouchers into line with a shop's standing. They go with it in a merger, and lose a branch that
// closes or changes hands. When their own shop is not open they pass to a branch that is, or else are halted.
std::vector<Touched> follow_shop(sql::Connection& db, const Sales& sales, ShopId shop, Time now);

}  // namespace linli::vouchers
