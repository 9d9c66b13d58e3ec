#include "trade/checkout/carts.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "core/random.hpp"
#include "platform/redis/decode.hpp"
#include "trade/checkout/scripts.hpp"

namespace linli::checkout {
namespace {

using redis::Command;

constexpr Millis lifetime = std::chrono::days{30};

// A cart is a hash. Beside its stamp, it has a field for each voucher, whose value is "<count>:<1 if
// selected>".
struct Field {
  std::string name;
  std::string value;
};
BOOST_DESCRIBE_STRUCT(Field, (), (name, value))

std::string key_of(UserId user) {
  return fmt::format("cart:{}", user.value);
}

}  // namespace

Task<Cart> Carts::read(UserId user) {
  const redis::Reply fields = co_await redis_.call(Command("HGETALL", key_of(user)));
  Cart cart;
  for (const auto& [name, value] : redis::decode_pairs<Field>(fields)) {
    if (name == "stamp") {
      cart.stamp = value;
    } else {
      cart.lines.push_back(
          {.voucher_id = {std::stoll(name)}, .count = std::stoll(value), .selected = value.ends_with(":1")});
    }
  }
  std::ranges::sort(cart.lines, {}, &CartLine::voucher_id);
  co_return cart;
}

Task<Result<>> Carts::put(UserId user, LineEdit edit) {
  const std::string count = edit.count ? std::to_string(edit.count->value) : "";
  const std::string selected = edit.selected ? fmt::format("{:d}", *edit.selected) : "";
  const redis::Reply fits =
      co_await redis_.run(scripts::put, {key_of(user)},
                          Command(random_token(), lifetime, max_lines, edit.voucher_id, count, selected));
  if (fits.integer() == 1) co_return Result<>();
  co_return refuse("cart_full", fmt::format("购物车最多放 {} 种券", max_lines),
                   fmt::format("A cart holds at most {} different vouchers", max_lines));
}

Task<> Carts::select_all(UserId user, bool selected) {
  co_await redis_.run(scripts::select_all, {key_of(user)}, Command(random_token(), selected ? 1 : 0));
}

Task<> Carts::remove(UserId user, VoucherId voucher) {
  co_await redis_.run(scripts::take_out, {key_of(user)}, Command(random_token(), voucher, ""));
}

Task<> Carts::clear(UserId user) {
  return redis_.send(Command("DEL", key_of(user)));
}

Task<> Carts::remove_bought(UserId user, std::vector<CartLine> lines) {
  Command arguments(random_token());
  for (const CartLine& line : lines)
    arguments.add(line.voucher_id).add(fmt::format("{}:{:d}", line.count, line.selected));
  co_await redis_.run(scripts::take_out, {key_of(user)}, std::move(arguments));
}

}  // namespace linli::checkout
