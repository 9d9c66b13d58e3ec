#include "trade/vouchers/branches.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/lists.hpp"
#include "shops/shops/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::vouchers {
namespace {

using shops::Shop;

bool is_sibling_in_business(const Shop& branch, const Shop& own) {
  return branch.status != shops::Status::closed && own.merchant_id && branch.merchant_id == own.merchant_id;
}

Voucher brought_into_line(sql::Connection& db, Voucher voucher) {
  const Shop own = shops::store::lock_successors_of(db, {voucher.shop_id}).at(0);
  std::vector<ShopId> siblings;
  for (const Shop& branch : shops::store::successors_of(db, voucher.branches())) {
    if (is_sibling_in_business(branch, own)) siblings.push_back(branch.id);
  }
  const Shop holder = lock_best_holder(db, siblings, own.id).value_or(own);
  voucher.shop_id = holder.id;
  voucher.shop_ids = branch_list(std::move(siblings), holder.id);
  voucher.is_halted = holder.status != shops::Status::open;
  return voucher;
}

}  // namespace

Result<> check_branches(sql::Connection& db, const Voucher& voucher) {
  if (!voucher.shop_ids) return {};
  const auto found = shops::store::find_all(db, list_of(*voucher.shop_ids, &ShopId::value));
  const auto own = std::ranges::find(found, voucher.shop_id, &Shop::id);
  if (own == found.end()) return {};  // The insert refuses that.
  for (const ShopId id : *voucher.shop_ids) {
    const auto branch = std::ranges::find(found, id, &Shop::id);
    if (branch == own || (branch != found.end() && is_sibling_in_business(*branch, *own))) continue;
    const std::string name = branch == found.end() ? std::to_string(id.value) : branch->name;
    return refuse_field("shopIds", fmt::format("中的「{}」不是该商户营业中的门店", name),
                        fmt::format("has “{}”, which is closed or is no branch of this merchant", name));
  }
  return {};
}

std::vector<ShopId> promised_branches(const Usage& terms, ShopId holder) {
  return branch_list(or_empty(terms.shop_ids), holder).value_or(std::vector{holder});
}

std::vector<Shop> branches_in_business(sql::Connection& db, const Usage& terms, ShopId holder) {
  auto branches = shops::store::successors_of(db, promised_branches(terms, holder));
  std::erase_if(branches, [](const Shop& shop) { return shop.status == shops::Status::closed; });
  return branches;
}

std::optional<Shop> lock_best_holder(sql::Connection& db, const std::vector<ShopId>& branches,
                                     ShopId holder) {
  const ShopId present = shops::store::successor_of(db, holder).value().id;
  std::vector<ShopId> all = branches;
  all.push_back(holder);
  std::vector<Shop> candidates = shops::store::lock_successors_of(db, all);
  std::erase_if(candidates, [](const Shop& shop) { return shop.status == shops::Status::closed; });
  if (candidates.empty()) return std::nullopt;
  return std::ranges::min(
      candidates, {}, [&](const Shop& shop) { return std::tuple(shop.status, shop.id != present, shop.id); });
}

std::vector<Touched> follow_shop(sql::Connection& db, const Sales& sales, ShopId shop, Time now) {
  const auto standing = shops::store::lock(db, shop);
  if (!standing) return {};
  return list_of(store::some_outdated_by(db, *standing), [&](VoucherId id) {
    const Voucher before = store::lock(db, id).value();
    Voucher voucher = brought_into_line(db, before);
    if (voucher.shop_id == before.shop_id && voucher.shop_ids == before.shop_ids) {
      store::set_halted(db, id, voucher.is_halted);
    } else {
      store::revise(db, voucher, now);
    }
    if (voucher.kind == Kind::flash) sales.note_revision(db, id);
    Touched touched{.voucher = id, .shops = before.branches()};
    std::ranges::copy(voucher.branches(), std::back_inserter(touched.shops));
    return touched;
  });
}

}  // namespace linli::vouchers
