#include "tools/import_hmdp/tables.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <array>
#include <limits>

#include <boost/algorithm/string/replace.hpp>
#include "people/accounts/store.hpp"
#include "shops/shops/store.hpp"
#include "trade/flash_sale/store.hpp"
#include "trade/orders/books.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::import_hmdp {
namespace {

using Limits = std::numeric_limits<std::int64_t>;

void take_user(sql::Connection& db, const SourceRow& row, Time now) {
  const auto phone = accounts::normalise_phone(row.text("phone", 32));
  if (!phone) throw BadRow("phone is not a mobile number");
  const accounts::Account account{.id = {row.id()},
                                  .phone = phone,
                                  .nick_name = row.optional_text("nick_name", 32).value_or(""),
                                  .icon = row.optional_text("icon", 255).value_or(""),
                                  .created_at = row.optional_time("create_time").value_or(now)};
  const auto other = accounts::store::find_by_phone(db, *phone);
  // The operator has made their admin first. Their old account becomes that admin.
  const bool takes_over = other && accounts::store::is_admin(db, *other) &&
                          !was_taken(db, "tb_user", other->value) &&
                          accounts::store::find_all(db, {row.id()}).empty();
  if (other && !takes_over) throw BadRow(fmt::format("its phone already belongs to user {}", other->value));
  if (takes_over) accounts::store::release_phone(db, *other);
  accounts::store::insert(db, account);
  if (takes_over) accounts::store::set_admin(db, account.id, true);
}

void take_type(sql::Connection& db, const SourceRow& row, Time now) {
  const shops::ShopType type{
      .id = {row.id()},
      .name = row.optional_text("name", 32).value_or(""),
      .icon = row.optional_text("icon", 255).value_or(""),
      .sort = row.has("sort") ? row.integer("sort", -shops::Count::max, shops::Count::max) : 0};
  // A new installation's own types give way, as long as no shop would change its meaning.
  const auto existing = shops::store::find_type(db, type.id);
  if (existing && existing->name != type.name && shops::store::type_in_use(db, type.id)) {
    throw BadRow(fmt::format("Linli has shops of the type '{}' under that id", existing->name));
  }
  shops::store::put_type(db, type, now);
}

void take_shop(sql::Connection& db, const SourceRow& row, Time now) {
  const auto count = [&](std::string_view column) {
    return row.has(column) ? std::optional(row.integer(column, 0, shops::Count::max)) : std::nullopt;
  };
  shops::store::insert(db, {.id = {row.id()},
                            .name = row.text("name", shops::Name::max_length),
                            .type_id = {parent(db, row, "type_id", "tb_shop_type")},
                            .images = row.optional_text("images", 2048).value_or(""),
                            .area = row.optional_text("area", 128),
                            .address = row.text("address", shops::Address::max_length),
                            .x = row.number("x", shops::Longitude::min, shops::Longitude::max),
                            .y = row.number("y", shops::Latitude::min, shops::Latitude::max),
                            .avg_price = count("avg_price") > 0 ? count("avg_price") : std::nullopt,
                            .sold = count("sold").value_or(0),
                            .comments = count("comments").value_or(0),
                            .score = count("score").value_or(0),
                            .open_hours = row.optional_text("open_hours", 64),
                            .create_time = row.optional_time("create_time").value_or(now),
                            .update_time = row.optional_time("update_time").value_or(now)});
}

void take_voucher(sql::Connection& db, const SourceRow& row, Time now) {
  vouchers::Voucher voucher{.id = {row.id()},
                            .shop_id = {parent(db, row, "shop_id", "tb_shop")},
                            .title = row.text("title", 255),
                            .sub_title = row.optional_text("sub_title", 255),
                            .rules = row.optional_text("rules", 1024),
                            .pay_value = {row.integer("pay_value", 0, Money::max_fen)},
                            .actual_value = {row.integer("actual_value", 0, Money::max_fen)},
                            .status = static_cast<vouchers::Status>(row.integer("status", 1, 3)),
                            .create_time = row.optional_time("tb_voucher.create_time").value_or(now)};
  // hm-dianping's data has line ends written out as a backslash and an n.
  if (voucher.rules) boost::replace_all(*voucher.rules, "\\n", "\n");
  // hm-dianping sells whatever has a row in tb_seckill_voucher, also if `type` was left at 0.
  if (!row.has("voucher_id")) {
    if (row.integer("type", 0, 1) == 1) throw BadRow("it is a flash sale with no row in tb_seckill_voucher");
    if (!vouchers::store::insert(db, voucher)) throw BadRow("its shop is gone from Linli");
    return;
  }
  voucher.kind = vouchers::Kind::flash;
  voucher.begin_time = row.time("begin_time");
  voucher.end_time = row.time("end_time");
  if (voucher.end_time <= voucher.begin_time) throw BadRow("end_time is not after begin_time");
  // It has nothing to sell until its orders are in: the last table gives it its stock.
  if (!flash_sale::store::insert(db, voucher, 0)) throw BadRow("its shop is gone from Linli");
}

void take_order(sql::Connection& db, const SourceRow& row, Time now) {
  using enum orders::Status;
  // Unpaid orders become reserved, to be paid at the counter: hm-dianping's pages cannot pay.
  constexpr std::array statuses{reserved, paid, used, cancelled, refunding, refunded};
  const auto voucher = vouchers::store::find(db, {parent(db, row, "voucher_id", "tb_voucher")});
  if (!voucher) throw BadRow("its voucher is gone from Linli");
  const orders::OrderForm form{terms_of(*voucher), voucher->kind == vouchers::Kind::flash};
  const orders::Order order =
      form.fill_as(statuses.at(row.integer("status", 1, statuses.size()) - 1), {row.id()},
                   {parent(db, row, "user_id", "tb_user")}, row.optional_time("create_time").value_or(now));
  const orders::Milestones milestones{row.optional_time("pay_time"), row.optional_time("use_time"),
                                      row.optional_time("refund_time")};

  // It may have been taken from hm-dianping's Redis, before hm-dianping stored it.
  const auto known = orders::store::find(db, order.id);
  if (known && known->user_id == order.user_id && known->voucher_id == order.voucher_id) return;
  if (known) throw BadRow("Linli has another order with that id");
  if (!(order.is_flash ? flash_sale::store::adopt(db, order) : orders::store::try_insert(db, {order}))) {
    throw BadRow(fmt::format("user {} already has a live order in that flash sale", order.user_id.value));
  }
  orders::books::bring_forward(db, order, milestones);
}

void take_stock(sql::Connection& db, const SourceRow& row, Time /*now*/) {
  const VoucherId voucher{parent(db, row, "voucher_id", "tb_voucher")};
  if (!flash_sale::store::find(db, voucher)) throw BadRow("its voucher was taken as a plain one");
  // A sale that hm-dianping oversold has a negative stock.
  std::int64_t stock = std::max<std::int64_t>(0, row.integer("stock", Limits::min(), flash_sale::max_stock));
  // What Linli has sold since must not come back on sale.
  if (was_taken(db, "tb_seckill_voucher", voucher.value))
    stock = std::min(stock, flash_sale::store::lock(db, voucher)->stock);
  flash_sale::store::set_stock(db, voucher, stock);
}

}  // namespace

std::vector<Table> trade_tables() {
  return {
      {.name = "tb_user",
       .label = "users",
       .columns = {"id", "phone", "nick_name", "icon", "create_time"},
       .take = take_user},
      {.name = "tb_shop_type",
       .label = "shop types",
       .columns = {"id", "name", "icon", "sort"},
       .take = take_type},
      {.name = "tb_shop",
       .label = "shops",
       .columns = {"id", "name", "type_id", "images", "area", "address", "x", "y", "avg_price", "sold",
                   "comments", "score", "open_hours", "create_time", "update_time"},
       .take = take_shop},
      {.name = "tb_voucher",
       .label = "vouchers",
       .columns = {"tb_voucher.id", "shop_id", "title", "sub_title", "rules", "pay_value", "actual_value",
                   "type", "status", "tb_voucher.create_time", "voucher_id", "begin_time", "end_time"},
       .join = "LEFT JOIN (SELECT voucher_id, begin_time, end_time FROM tb_seckill_voucher) AS sale "
               "ON voucher_id = tb_voucher.id",
       .take = take_voucher},
      {.name = "tb_voucher_order",
       .label = "orders",
       .columns = {"id", "user_id", "voucher_id", "status", "create_time", "pay_time", "use_time",
                   "refund_time"},
       .take = take_order},
      {.name = "tb_seckill_voucher",
       .label = "flash sales",
       .columns = {"voucher_id", "stock"},
       .take = take_stock,
       .follows_changes = true},
  };
}

}  // namespace linli::import_hmdp
