#pragma once

#include <compare>
#include <cstdint>

namespace linli {

// A row id that cannot be passed where another kind of id is meant.
template <class Tag>
struct Id {
  std::int64_t value = 0;

  friend auto operator<=>(const Id&, const Id&) = default;
};

using UserId = Id<struct UserTag>;
using ShopId = Id<struct ShopTag>;
using ShopTypeId = Id<struct ShopTypeTag>;
using MerchantId = Id<struct MerchantTag>;
using ShopReportId = Id<struct ShopReportTag>;
using VoucherId = Id<struct VoucherTag>;
using OrderId = Id<struct OrderTag>;
using PaymentId = Id<struct PaymentTag>;
using ProblemId = Id<struct ProblemTag>;
using PayoutId = Id<struct PayoutTag>;
using PayoutRunId = Id<struct PayoutRunTag>;
using BlogId = Id<struct BlogTag>;
using CommentId = Id<struct CommentTag>;
using ReviewId = Id<struct ReviewTag>;
using ApplicationId = Id<struct ApplicationTag>;
using NotificationId = Id<struct NotificationTag>;
using NewsId = Id<struct NewsTag>;
using LotteryId = Id<struct LotteryTag>;
using AnyId = Id<struct AnyTag>;  // Of a kind that a member beside it tells.

template <class T>
inline constexpr bool is_id = false;
template <class Tag>
inline constexpr bool is_id<Id<Tag>> = true;

// Ids that use all 64 bits, which JavaScript would round, are strings in JSON.
template <class T>
inline constexpr bool is_wide_id = false;
template <>
inline constexpr bool is_wide_id<OrderId> = true;
template <>
inline constexpr bool is_wide_id<AnyId> = true;

}  // namespace linli
