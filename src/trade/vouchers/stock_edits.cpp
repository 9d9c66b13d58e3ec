#include "trade/vouchers/stock_edits.hpp"

#include <fmt/format.h>

#include "trade/vouchers/plain_stock.hpp"

namespace linli::vouchers::stock_edits {
namespace {

Result<Stock> lock_stock(sql::Connection& db, const Sales& sales, const Voucher& voucher) {
  if (voucher.kind == Kind::flash) return sales.lock_stock(db, voucher.id);
  if (const auto stock = plain_stock::lock(db, voucher.id)) return *stock;
  return refuse("not_found", "该券不限量，没有库存", "That voucher is unlimited, so it has no stock");
}

Changes set_total(sql::Connection& db, const Sales& sales, const Voucher& voucher, const Stock& stock,
                  std::int64_t total) {
  if (total == stock.total) return {};
  const std::int64_t left = stock.left + total - stock.total;
  if (voucher.kind == Kind::flash) {
    sales.set_left(db, voucher.id, left);
  } else {
    plain_stock::set_left(db, voucher.id, left);
  }
  return {{.member = "total", .from = std::to_string(stock.total), .to = std::to_string(total)}};
}

}  // namespace

Result<Changes> add(sql::Connection& db, const Sales& sales, const Voucher& voucher, std::int64_t units) {
  const auto stock = lock_stock(db, sales, voucher);
  if (!stock) return std::unexpected(stock.error());
  if (const std::int64_t room = max_stock - stock->total; units > room)
    return refuse_field("add", fmt::format("最多还能增加 {}", room), fmt::format("can be at most {}", room));
  return set_total(db, sales, voucher, *stock, stock->total + units);
}

Result<Changes> raise_total(sql::Connection& db, const Sales& sales, const Voucher& voucher,
                            std::int64_t total) {
  const auto stock = lock_stock(db, sales, voucher);
  if (!stock) return std::unexpected(stock.error());
  if (total < stock->total) {
    return refuse_field("total", fmt::format("不能少于现有的 {}", stock->total),
                        fmt::format("must not be below the present {}", stock->total));
  }
  return set_total(db, sales, voucher, *stock, total);
}

Changes follow_patch(sql::Connection& db, const Voucher& patched, std::optional<std::int64_t> left) {
  const auto before = plain_stock::lock(db, patched.id);
  audit_trail::Change change{.member = "stock"};
  if (before) change.from = std::to_string(before->left);
  if (left && (!before || before->left != *left)) {
    plain_stock::set_left(db, patched.id, *left);
    change.to = std::to_string(*left);
  } else if (before && !patched.is_limited) {
    plain_stock::remove(db, patched.id);
  } else {
    return {};
  }
  return {change};
}

}  // namespace linli::vouchers::stock_edits
