#pragma once

#include "features/orders/model.hpp"
#include "features/shops/model.hpp"
#include "features/vouchers/model.hpp"
#include "platform/http/paging.hpp"
#include "platform/sql/connection.hpp"

// The tables of the admins' console, newest first. They are read from MySQL as they stand.
namespace linli::console {

// Counting stops here, so that a table of millions opens at once. Filters reach the rest.
inline constexpr std::int64_t max_total = 10'000;

template <class Row>
struct Table {
  std::vector<Row> rows;
  std::int64_t total = 0;
  BOOST_DESCRIBE_CLASS(Table, (), (rows, total), (), ())
};

struct ShopFilter : http::Paging {
  std::optional<json::Text<0, 128>> name;
  std::optional<ShopTypeId> type_id;
};
BOOST_DESCRIBE_STRUCT(ShopFilter, (http::Paging), (name, type_id))

struct VoucherFilter : http::Paging {
  std::optional<ShopId> shop_id;
  std::optional<vouchers::Kind> kind;
};
BOOST_DESCRIBE_STRUCT(VoucherFilter, (http::Paging), (shop_id, kind))

struct VoucherRow {
  VoucherId id;
  ShopId shop_id;
  std::string shop_name;
  std::string title;
  std::optional<std::string> sub_title;
  Money pay_value;
  Money actual_value;
  vouchers::Kind kind{};
  vouchers::Status status = vouchers::Status::listed;
  std::optional<Time> begin_time;
  std::optional<Time> end_time;
  std::optional<std::int64_t> stock;
  std::optional<std::int64_t> total;
};
BOOST_DESCRIBE_STRUCT(VoucherRow, (),
                      (id, shop_id, shop_name, title, sub_title, pay_value, actual_value, kind, status,
                       begin_time, end_time, stock, total))

struct OrderFilter : http::Paging {
  std::optional<OrderId> id;
  std::optional<VoucherId> voucher_id;
  std::optional<UserId> user_id;
  std::optional<orders::Status> status;
};
BOOST_DESCRIBE_STRUCT(OrderFilter, (http::Paging), (id, voucher_id, user_id, status))

struct OrderRow {
  OrderId id;
  UserId user_id;
  std::string nick_name;
  VoucherId voucher_id;
  std::string title;
  std::string shop_name;
  orders::Status status{};
  Money pay_value;
  Time create_time;
};
BOOST_DESCRIBE_STRUCT(OrderRow, (),
                      (id, user_id, nick_name, voucher_id, title, shop_name, status, pay_value, create_time))

struct UserFilter : http::Paging {
  std::optional<json::Text<0, 32>> q;  // An id, a phone number or part of a nickname.
};
BOOST_DESCRIBE_STRUCT(UserFilter, (http::Paging), (q))

struct UserRow {
  UserId id;
  std::optional<std::string> phone;
  std::string nick_name;
  std::string icon;
  bool is_admin = false;
  Time create_time;
};
BOOST_DESCRIBE_STRUCT(UserRow, (), (id, phone, nick_name, icon, is_admin, create_time))

Table<shops::Shop> list(sql::Connection& db, const ShopFilter& filter, Page page);
Table<VoucherRow> list(sql::Connection& db, const VoucherFilter& filter, Page page);
Table<OrderRow> list(sql::Connection& db, const OrderFilter& filter, Page page);
Table<UserRow> list(sql::Connection& db, const UserFilter& filter, Page page);

}  // namespace linli::console
