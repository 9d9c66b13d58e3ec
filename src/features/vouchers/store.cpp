#include "features/vouchers/store.hpp"

#include "features/shops/service.hpp"
#include "platform/events/outbox.hpp"

namespace linli::vouchers::store {
namespace {

// In the order of Voucher's members.
const std::string columns =
    "id, shop_id, title, sub_title, rules, pay_value, actual_value, kind, status, begin_at, end_at, created_at";

std::string select_where(std::string_view condition) {
  return ("SELECT " + columns + " FROM voucher WHERE ").append(condition);
}

}  // namespace

std::optional<Voucher> find(sql::Connection& db, VoucherId id) {
  return db.query_one<Voucher>(select_where("id = ?"), id);
}

std::vector<Voucher> find_all(sql::Connection& db, const std::vector<std::int64_t>& ids) {
  return db.query<Voucher>(select_where("id" + sql::in(ids)), ids);
}

std::vector<Voucher> listed_at(sql::Connection& db, ShopId shop) {
  return db.query<Voucher>(select_where("shop_id = ? AND status = 'listed' ORDER BY id"), shop);
}

std::vector<Voucher> flash_ending_after(sql::Connection& db, Time time) {
  return db.query<Voucher>(select_where("kind = 'flash' AND end_at > ? ORDER BY begin_at, id"), time);
}

std::vector<Voucher> first_on_offer(sql::Connection& db, Time time, std::int64_t count) {
  return db.query<Voucher>(
      select_where("kind = 'flash' AND end_at > ? AND status = 'listed' ORDER BY begin_at, id LIMIT ?"), time,
      count);
}

Result<VoucherId> insert(sql::Connection& db, const Voucher& voucher) {
  if (!shops::store::find(db, voucher.shop_id)) return shops::no_such_shop();
  const std::int64_t id =
      db.execute("INSERT INTO voucher (" + columns + ") VALUES " + sql::placeholders(1, 12), voucher)
          .inserted_id;
  cache::note_insert(db, "voucher");
  events::publish(db, voucher_changed, std::to_string(id));
  return VoucherId{id};
}

void set_status(sql::Connection& db, VoucherId id, Status status) {
  db.execute("UPDATE voucher SET status = ? WHERE id = ?", status, id);
  events::publish(db, voucher_changed, std::to_string(id.value));
}

}  // namespace linli::vouchers::store
