#pragma once

#include "core/zone.hpp"
#include "common/audit_trail/store.hpp"
#include "trade/orders/model.hpp"
#include "shops/shops/model.hpp"
#include "shops/merchants/staff.hpp"
#include "trade/vouchers/model.hpp"
#include "platform/http/paging.hpp"
#include "platform/sql/listing.hpp"
#include "shops/merchants/applications.hpp"

// The tables of the console, newest first unless a name is searched for. Every filter has an index, so
// that a page costs the same however long the history is.
namespace linli::console {

using sql::Table;

struct Viewer {
  staff::store::Reach shops;  // A merchant sees only rows of these.
  const Zone& zone;
};

// Refuses someone who owns no shop.
Result<Viewer> viewer_for(sql::Connection& db, UserId user, const Zone& zone);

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
  std::optional<std::string> rules;
  std::optional<Time> use_from;
  std::optional<Time> use_until;
  std::optional<std::int64_t> hold_minutes;
  std::optional<std::int64_t> limit_per_user;
  bool new_customers_only = false;
};
BOOST_DESCRIBE_STRUCT(VoucherRow, (),
                      (id, shop_id, shop_name, title, sub_title, pay_value, actual_value, kind, status,
                       begin_time, end_time, stock, total, rules, use_from, use_until, hold_minutes,
                       limit_per_user, new_customers_only))

struct OrderFilter : http::Paging {
  std::optional<OrderId> id;
  std::optional<VoucherId> voucher_id;
  std::optional<UserId> user_id;
  std::optional<orders::Status> status;
  std::optional<ShopId> shop_id;
  std::optional<Day> from;  // The first and the last day on which they were ordered.
  std::optional<Day> to;
};
BOOST_DESCRIBE_STRUCT(OrderFilter, (http::Paging), (id, voucher_id, user_id, status, shop_id, from, to))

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
  std::optional<Time> pay_time;
  std::optional<Time> use_time;
  std::optional<Time> refund_time;
};
BOOST_DESCRIBE_STRUCT(OrderRow, (),
                      (id, user_id, nick_name, voucher_id, title, shop_name, status, pay_value, create_time,
                       pay_time, use_time, refund_time))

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
  bool is_banned = false;
};
BOOST_DESCRIBE_STRUCT(UserRow, (), (id, phone, nick_name, icon, is_admin, create_time, is_banned))

struct ApplicationFilter : http::Paging {
  std::optional<merchants::Standing> status;
};
BOOST_DESCRIBE_STRUCT(ApplicationFilter, (http::Paging), (status))

struct ApplicationRow : merchants::Application {
  std::string nick_name;
};
BOOST_DESCRIBE_STRUCT(ApplicationRow, (merchants::Application), (nick_name))

struct TrailFilter : http::Paging {
  std::optional<ShopId> shop_id;
};
BOOST_DESCRIBE_STRUCT(TrailFilter, (http::Paging), (shop_id))

struct TrailRow {
  std::int64_t id = 0;
  std::optional<UserId> actor_id;
  std::optional<std::string> actor_name;
  audit_trail::Action action{};
  std::optional<std::string> shop_name;
  AnyId subject_id;
  std::string detail;
  Time create_time;
};
BOOST_DESCRIBE_STRUCT(TrailRow, (),
                      (id, actor_id, actor_name, action, shop_name, subject_id, detail, create_time))

Table<shops::Shop> list(sql::Connection& db, const ShopFilter& filter, const Viewer& viewer, Page page);
Table<VoucherRow> list(sql::Connection& db, const VoucherFilter& filter, const Viewer& viewer, Page page);
Table<OrderRow> list(sql::Connection& db, const OrderFilter& filter, const Viewer& viewer, Page page);
Table<TrailRow> list(sql::Connection& db, const TrailFilter& filter, const Viewer& viewer, Page page);
// These two are for admins.
Table<UserRow> list(sql::Connection& db, const UserFilter& filter, const Viewer& viewer, Page page);
Table<ApplicationRow> list(sql::Connection& db, const ApplicationFilter& filter, const Viewer& viewer,
                           Page page);

struct OrderBatch {
  std::vector<OrderRow> rows;
  std::optional<sql::Place> resume_after;  // Nothing at the end.
};

// For walking through all of them.
OrderBatch orders_after(sql::Connection& db, const OrderFilter& filter, const Viewer& viewer,
                        const std::optional<sql::Place>& after, std::int64_t count);

}  // namespace linli::console
