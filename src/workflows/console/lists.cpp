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
    (sql::append_parameters(parameters_, values), ...);
    return *this;
  }

  template <class T>
  Selection& where_given(std::string_view condition, const std::optional<T>& value) {
    return value ? where(condition, *value) : *this;
  }

  Selection& seen_by(const Viewer& viewer, const std::string& shop_column = "shop_id") {
    return viewer.shops ? where(shop_column + sql::in(*viewer.shops), *viewer.shops) : *this;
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

Table<shops::Shop> list(sql::Connection& db, const ShopFilter& filter, const Viewer& viewer, Page page) {
  return Selection("shop")
      .seen_by(viewer, "id")
      .where_given("INSTR(name, TRIM(?))", filter.name)
      .where_given("type_id = ?", filter.type_id)
      .read<shops::Shop>(db, shops::store::columns, "JOIN shop USING (id)", page);
}

Table<VoucherRow> list(sql::Connection& db, const VoucherFilter& filter, const Viewer& viewer, Page page) {
  return Selection("voucher")
      .seen_by(viewer)
      .where_given("shop_id = ?", filter.shop_id)
      .where_given("kind = ?", filter.kind)
      .read<VoucherRow>(
          db,
          "page.id, shop_id, name, title, sub_title, pay_value, actual_value, kind, status, begin_at, end_at, stock, total, "
          "rules, use_from, use_until, hold_minutes, limit_per_user, new_customers_only",
          "JOIN voucher USING (id) JOIN shop ON shop.id = shop_id LEFT JOIN flash_sale ON voucher_id = page.id",
          page);
}

Table<OrderRow> list(sql::Connection& db, const OrderFilter& filter, const Viewer& viewer, Page page) {
  const auto start_of = [&](std::optional<Day> day, int later) {
    return day ? std::optional(viewer.zone.start_of(*day + std::chrono::days{later})) : std::nullopt;
  };
  return Selection("voucher_order")
      .seen_by(viewer)
      .where_given("shop_id = ?", filter.shop_id)
      .where_given("created_at >= ?", start_of(filter.from, 0))
      .where_given("created_at < ?", start_of(filter.to, 1))
      .where_given("id = ?", filter.id)
      .where_given("voucher_id = ?", filter.voucher_id)
      .where_given("user_id = ?", filter.user_id)
      .where_given("status = ?", filter.status)
      .read<OrderRow>(
          db,
          "page.id, user_id, COALESCE(nick_name, ''), voucher_id, title, name, status, orders.pay_value, "
          "orders.created_at, paid_at, used_at, refunded_at",
          "JOIN voucher_order AS orders USING (id) JOIN voucher_terms USING (voucher_id, revision) "
          "JOIN shop ON shop.id = orders.shop_id LEFT JOIN account ON account.id = user_id",
          page);
}

Table<UserRow> list(sql::Connection& db, const UserFilter& filter, const Viewer& /*viewer*/, Page page) {
  Selection users("account");
  const std::string_view text = filter.q ? trim(filter.q->value) : "";
  if (const auto phone = accounts::normalise_phone(text)) {
    users.where("phone = ?", *phone);
  } else if (!text.empty()) {
    users.where("id = ? OR INSTR(nick_name, ?)", parse_integer(text), text);
  }
  return users.read<UserRow>(db, "id, phone, nick_name, icon, is_admin, created_at, state = 'banned'",
                             "JOIN account USING (id)", page);
}

Table<TrailRow> list(sql::Connection& db, const TrailFilter& filter, const Viewer& viewer, Page page) {
  return Selection("audit_entry")
      .seen_by(viewer)
      .where_given("shop_id = ?", filter.shop_id)
      .read<TrailRow>(
          db, "page.id, actor_id, nick_name, action, name, subject_id, detail, entry.created_at",
          "JOIN audit_entry AS entry USING (id) LEFT JOIN account ON account.id = actor_id LEFT JOIN shop ON shop.id = shop_id",
          page);
}

Table<ApplicationRow> list(sql::Connection& db, const ApplicationFilter& filter, const Viewer& /*viewer*/,
                           Page page) {
  return Selection("merchant_application")
      .where_given("status = ?", filter.status)
      .read<ApplicationRow>(db,
                            fmt::format("{}, (SELECT nick_name FROM account WHERE account.id = user_id)",
                                        merchants::application_columns),
                            "JOIN merchant_application USING (id)", page);
}

}  // namespace linli::console
