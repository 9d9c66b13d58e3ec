#include "trade/vouchers/model.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

namespace linli::vouchers {
namespace {

using json::value_if_given;

std::optional<Time> to_the_second(std::optional<Time> time) {
  return time ? std::optional<Time>(std::chrono::floor<std::chrono::seconds>(*time)) : std::nullopt;
}

Result<> check_windows(const Voucher& voucher) {
  const auto in_order = [](std::optional<Time> first, std::optional<Time> second) {
    return !first || !second || first < second;
  };
  if (!in_order(voucher.begin_time, voucher.end_time)) {
    return refuse_field("endTime", "必须晚于 beginTime", "must be after beginTime");
  }
  if (!in_order(voucher.use_from, voucher.use_until)) {
    return refuse_field("useUntil", "必须晚于 useFrom", "must be after useFrom");
  }
  if (!in_order(voucher.begin_time, voucher.use_until)) {
    return refuse_field("useUntil", "必须晚于 beginTime", "must be after beginTime");
  }
  if (voucher.use_until && voucher.use_until < voucher.end_time) {
    return refuse_field("useUntil", "不能早于 endTime", "must not be before endTime");
  }
  return {};
}

Result<> check_price(const Voucher& voucher) {
  if (voucher.pay_value <= voucher.actual_value) return {};
  return refuse_field("payValue", "不能高于 actualValue", "must not be above actualValue");
}

Result<> check_kind(const Voucher& voucher) {
  if (voucher.kind == Kind::plain) {
    if (voucher.new_customers_only)
      return refuse_field("newCustomersOnly", "只适用于秒杀券", "is only for flash sales");
    return {};
  }
  if (!voucher.begin_time) return refuse_field("beginTime", "不能为空", "is required");
  if (!voucher.end_time) return refuse_field("endTime", "不能为空", "is required");
  if (voucher.limit_per_user > 1) {
    return refuse_field("limitPerUser", "只适用于普通券；秒杀每人一张",
                        "is only for plain vouchers; a flash sale is one each");
  }
  return {};
}

}  // namespace

Result<Voucher> make_voucher(const NewVoucher& input, Kind kind, Time now) {
  return apply({.shop_id = input.shop_id,
                .kind = kind,
                .status = input.status ? static_cast<Status>(input.status->value) : Status::listed,
                .create_time = now},
               input);
}

Result<Voucher> apply(Voucher voucher, const Draft& draft) {
  voucher.title = draft.title.value;
  voucher.sub_title = value_if_given(draft.sub_title);
  voucher.rules = value_if_given(draft.rules);
  voucher.pay_value = draft.pay_value;
  voucher.actual_value = draft.actual_value;
  voucher.begin_time = to_the_second(draft.begin_time);
  voucher.end_time = to_the_second(draft.end_time);
  voucher.use_from = to_the_second(draft.use_from);
  voucher.use_until = to_the_second(draft.use_until);
  voucher.hold_minutes = value_if_given(draft.hold_minutes);
  voucher.limit_per_user = value_if_given(draft.limit_per_user);
  voucher.new_customers_only = draft.new_customers_only.value_or(false);
  LINLI_TRY(check_price(voucher));
  LINLI_TRY(check_kind(voucher));
  LINLI_TRY(check_windows(voucher));
  return voucher;
}

Terms terms_of(const Voucher& voucher) {
  return {{voucher.id, voucher.revision},
          voucher.shop_id,
          voucher.title,
          voucher.sub_title,
          voucher.rules,
          voucher.pay_value,
          voucher.actual_value,
          voucher.use_from,
          voucher.use_until,
          voucher.hold_minutes};
}

std::vector<std::string> texts_of(const Voucher& voucher) {
  return {voucher.title, voucher.sub_title.value_or(""), voucher.rules.value_or("")};
}

bool is_over(const Voucher& voucher, Time now) {
  return now >= voucher.end_time.value_or(voucher.use_until.value_or(Time::max()));
}

Result<> check_on_sale(const Voucher& voucher, Time now) {
  const auto closed = [&](std::string_view code, std::string_view zh, std::string_view en) {
    return refuse(code, fmt::format("「{}」{}", voucher.title, zh),
                  fmt::format("“{}” {}", voucher.title, en));
  };
  // The title of a hidden one is not for everyone.
  if (!is_shown(voucher.status)) return refuse("sale_ended", "优惠券已下架", "A voucher has been withdrawn");
  if (is_over(voucher, now)) return closed("sale_ended", "已停售", "is no longer on sale");
  if (now < voucher.begin_time) return closed("sale_not_started", "尚未开售", "is not on sale yet");
  if (voucher.status == Status::paused) return closed("sale_paused", "暂停销售中", "is paused");
  return {};
}

std::unexpected<Refusal> no_such_voucher() {
  return refuse("not_found", "优惠券不存在", "There is no such voucher");
}

}  // namespace linli::vouchers
