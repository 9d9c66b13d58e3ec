#include "trade/checkout/carts.hpp"

#include <fmt/core.h>

#include "core/random.hpp"
#include "trade/checkout/scripts.hpp"

namespace linli::cart {
namespace {

using redis::Command;

constexpr Millis lifetime = std::chrono::days{30};

std::string key_of(UserId user) {
  return fmt::format("cart:{}", user.value);
}

}  // namespace

Task<Cart> Service::read(UserId user) {
  const redis::Reply fields = co_await redis_.call(Command("HGETALL", key_of(user)));
  Cart cart;
  for (std::size_t i = 0; i < fields.items.size(); i += 2) {
    const std::string& value = fields[i + 1].text;
    if (fields[i].text == "stamp") {
      cart.stamp = value;
    } else {
      cart.lines.push_back({{fields[i].integer()}, std::stoll(value), value.ends_with(":1")});
    }
  }
  std::ranges::sort(cart.lines, {}, &Line::voucher_id);
  co_return cart;
}

Task<Result<>> Service::put(UserId user, LineEdit edit) {
  const std::string count = edit.count ? std::to_string(edit.count->value) : "";
  const std::string selected = edit.selected ? fmt::format("{:d}", *edit.selected) : "";
  const redis::Reply fits =
      co_await redis_.run(scripts::put, {key_of(user)},
                          Command(random_token(), lifetime, max_lines, edit.voucher_id, count, selected));
  if (fits.integer() == 1) co_return Result<>();
  co_return refuse("cart_full", fmt::format("购物车最多放 {} 种券", max_lines),
                   fmt::format("A cart holds at most {} different vouchers", max_lines));
}

Task<> Service::select_all(UserId user, bool selected) {
  co_await redis_.run(scripts::select_all, {key_of(user)}, Command(random_token(), selected ? 1 : 0));
}

Task<> Service::remove(UserId user, VoucherId voucher) {
  co_await redis_.run(scripts::take_out, {key_of(user)}, Command(random_token(), voucher, ""));
}

Task<> Service::clear(UserId user) {
  return redis_.send(Command("DEL", key_of(user)));
}

Task<> Service::remove_bought(UserId user, std::vector<Line> lines) {
  Command arguments(random_token());
  for (const Line& line : lines)
    arguments.add(line.voucher_id).add(fmt::format("{}:{:d}", line.count, line.selected));
  co_await redis_.run(scripts::take_out, {key_of(user)}, std::move(arguments));
}

}  // namespace linli::cart
