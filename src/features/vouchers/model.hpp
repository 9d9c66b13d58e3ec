#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>

#include "core/clock.hpp"
#include "core/ids.hpp"
#include "core/money.hpp"
#include "core/records.hpp"
#include "platform/json/fields.hpp"

namespace linli::vouchers {

// The numbers are those of the HTTP interface.
enum class Kind { plain = 0, flash = 1 };
BOOST_DESCRIBE_ENUM(Kind, plain, flash)

enum class Status { listed = 1, withdrawn = 2, expired = 3 };
BOOST_DESCRIBE_ENUM(Status, listed, withdrawn, expired)

struct Voucher {
  VoucherId id;
  ShopId shop_id;
  std::string title;
  std::optional<std::string> sub_title;
  std::optional<std::string> rules;
  Money pay_value;
  Money actual_value;
  Kind kind = Kind::plain;
  Status status = Status::listed;
  std::optional<Time>
      begin_time;  // The sale window, which a flash voucher always has. The end is outside it.
  std::optional<Time> end_time;
  Time create_time;
};
BOOST_DESCRIBE_STRUCT(Voucher, (),
                      (id, shop_id, title, sub_title, rules, pay_value, actual_value, kind, status,
                       begin_time, end_time, create_time))

struct NewVoucher {
  ShopId shop_id;
  json::Text<1, 255> title;
  std::optional<json::Text<0, 255>> sub_title;
  std::optional<json::Text<0, 1024>> rules;
  Money pay_value;
  Money actual_value;
  std::optional<json::Integer<0, 1>> type;
  std::optional<json::Integer<1, 3>> status;
};
BOOST_DESCRIBE_STRUCT(NewVoucher, (),
                      (shop_id, title, sub_title, rules, pay_value, actual_value, type, status))

// A plain one. Its id is zero, which lets the database choose.
inline Voucher make_voucher(const NewVoucher& input, Time now) {
  const auto text = [](const auto& field) { return field ? std::optional(field->value) : std::nullopt; };
  return {.shop_id = input.shop_id,
          .title = input.title.value,
          .sub_title = text(input.sub_title),
          .rules = text(input.rules),
          .pay_value = input.pay_value,
          .actual_value = input.actual_value,
          .status = input.status ? static_cast<Status>(input.status->value) : Status::listed,
          .create_time = now};
}

}  // namespace linli::vouchers
