#pragma once

#include "platform/json/fields.hpp"
#include "platform/runtime/runtime.hpp"

// Carts live in Redis alone, and know no prices.
namespace linli::checkout {

inline constexpr std::int64_t max_lines = 50;
inline constexpr std::int64_t max_count = 99;

struct CartLine {
  VoucherId voucher_id;
  std::int64_t count = 1;
  bool selected = true;
};
BOOST_DESCRIBE_STRUCT(CartLine, (), (voucher_id, count, selected))

struct Cart {
  std::optional<std::string>
      stamp;                    // Changes with every edit, so that one state of a cart is bought only once.
  std::vector<CartLine> lines;  // By voucher.
};

// What is left out stays as it is; a new line has one unit and is selected.
struct LineEdit {
  VoucherId voucher_id;
  std::optional<json::Integer<1, max_count>> count;
  std::optional<bool> selected;
};
BOOST_DESCRIBE_STRUCT(LineEdit, (), (voucher_id, count, selected))

class Carts {
 public:
  explicit Carts(redis::Client& redis) : redis_(redis) {}

  Task<Cart> read(UserId user);
  Task<Result<>> put(UserId user, LineEdit edit);
  Task<> select_all(UserId user, bool selected);
  Task<> remove(UserId user, VoucherId voucher);
  Task<> clear(UserId user);
  // Leaves a line that has been changed since it was read.
  Task<> remove_bought(UserId user, std::vector<CartLine> lines);

 private:
  redis::Client& redis_;
};

}  // namespace linli::checkout
