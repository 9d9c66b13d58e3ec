#include "workflows/console/lists.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "features/accounts/model.hpp"
#include "features/shops/store.hpp"

namespace linli::console {
namespace {

// Finds a page of one table's ids by the conditions that were given, and only then joins the rest to them.
class Selection {
 public:
  explicit Selection(const std::string& table) : rows_(" FROM " + table + " WHERE TRUE") {}

  // The condition is ours, and has one placeholder for each value.
  template <class... Values>
  Selection& where(std::string_view condition, const Values&... values) {
    rows_.append(" AND (").append(condition).append(")");
    (parameters_.push_back(sql::to_value(values)), ...);
    return *this;
  }

  template <class T>
  Selection& where_given(std::string_view condition, const std::optional<T>& value) {
    return value ? where(condition, *value) : *this;
  }

  // `select` reaches the page's ids as `page.id`.
  template <class Row>
  Table<Row> read(sql::Connection& db, std::string_view columns, std::string_view joins, Page page) const {
    const std::string select = fmt::format(
        "SELECT {} FROM (SELECT id{} ORDER BY id DESC LIMIT ? OFFSET ?) AS page {} ORDER BY page.id DESC",
        columns, rows_, joins);
    return {db.query<Row>(select, parameters_, page.count, page.skip),
            *db.query_one<std::int64_t>("SELECT COUNT(*) FROM (SELECT 1" + rows_ + " LIMIT ?) AS found",
                                        parameters_, max_total)};
  }

 private:
  std::string rows_;
  std::vector<sql::Value> parameters_;
};

}  // namespace

Table<shops::Shop> list(sql::Connection& db, const ShopFilter& filter, Page page) {
  return Selection("shop")
      .where_given("INSTR(name, TRIM(?))", filter.name)
      .where_given("type_id = ?", filter.type_id)
      .read<shops::Shop>(db, shops::store::columns, "JOIN shop USING (id)", page);
}

Table<VoucherRow> list(sql::Connection& db, const VoucherFilter& filter, Page page) {
  return Selection("voucher")
      .where_given("shop_id = ?", filter.shop_id)
      .where_given("kind = ?", filter.kind)
      .read<VoucherRow>(
          db,
          "page.id, shop_id, name, title, sub_title, pay_value, actual_value, kind, status, begin_at, end_at, stock, total",
          "JOIN voucher USING (id) JOIN shop ON shop.id = shop_id LEFT JOIN flash_sale ON voucher_id = page.id",
          page);
}

Table<OrderRow> list(sql::Connection& db, const OrderFilter& filter, Page page) {
  return Selection("voucher_order")
      .where_given("id = ?", filter.id)
      .where_given("voucher_id = ?", filter.voucher_id)
      .where_given("user_id = ?", filter.user_id)
      .where_given("status = ?", filter.status)
      .read<OrderRow>(
          db,
          "page.id, user_id, COALESCE(nick_name, ''), voucher_id, title, name, orders.status, orders.pay_value, orders.created_at",
          "JOIN voucher_order AS orders USING (id) JOIN voucher ON voucher.id = voucher_id "
          "JOIN shop ON shop.id = shop_id LEFT JOIN account ON account.id = user_id",
          page);
}

Table<UserRow> list(sql::Connection& db, const UserFilter& filter, Page page) {
  Selection users("account");
  const std::string_view text = filter.q ? trim(filter.q->value) : "";
  if (const auto phone = accounts::normalise_phone(text)) {
    users.where("phone = ?", *phone);
  } else if (!text.empty()) {
    users.where("id = ? OR INSTR(nick_name, ?)", parse_integer(text), text);
  }
  return users.read<UserRow>(db, "id, phone, nick_name, icon, is_admin, created_at",
                             "JOIN account USING (id)", page);
}

}  // namespace linli::console
