#pragma once

#include <boost/describe/enum.hpp>
#include <optional>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/money.hpp"
#include "core/records.hpp"

// Every movement of money is an entry from one account to another, so the accounts always sum to zero.
// docs/money.md lists which entries each event makes.
namespace linli::ledger {

// Money comes in from the first three and goes out to them and to the bank: the site's account with a
// provider, a merchant's own account there, and a shop's till. `held` is what orders can still use, `surplus`
// what no order could take, and `merchant` what the site owes.
BOOST_DEFINE_ENUM_CLASS(Account, provider, sub_merchant, counter, bank, held, surplus, merchant, commission,
                        expenses)

// A use is `collected` if its order was paid at the counter, and otherwise `redeemed`. `brought_forward` is
// for an order whose story began elsewhere, and counts in no statement.
BOOST_DEFINE_ENUM_CLASS(Kind, sold, redeemed, collected, commission, released, refunded, paid_out, surplus,
                        returned, shared, fee, written_off, brought_forward)

struct Entry {
  Kind kind{};
  Account from{};
  Account to{};
  Money amount;  // A correction repeats an entry with this and `units` negated.
  std::int64_t units = 1;
  ShopId shop_id = {};          // Zero for what is the site's alone.
  MerchantId merchant_id = {};  // Whose balance it moves, since a shop can change hands.
  std::optional<OrderId> order_id = std::nullopt;
  std::optional<std::int64_t> visit = std::nullopt;  // The use of that order which it belongs to.
  std::optional<PaymentId> payment_id = std::nullopt;
  Time time;
};
BOOST_DESCRIBE_STRUCT(Entry, (),
                      (kind, from, to, amount, units, shop_id, merchant_id, order_id, visit, payment_id,
                       time))

inline Entry correction_of(Entry entry, Time now) {
  entry.amount.fen = -entry.amount.fen;
  entry.units = -entry.units;
  entry.time = now;
  return entry;
}

inline constexpr std::int64_t whole_bps = 10'000;

// Rounded down, so that an odd fen is the merchant's.
constexpr Money commission_on(Money amount, std::int64_t bps) {
  return {amount.fen * bps / whole_bps};
}

}  // namespace linli::ledger
