#include "social/subscriptions/reminders.hpp"

#include "people/notifications/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::subscriptions::reminders {

Result<> set(sql::Connection& db, UserId user, VoucherId voucher, bool wanted, Time now) {
  if (!wanted) {
    db.execute("DELETE FROM sale_reminder WHERE voucher_id = ? AND user_id = ?", voucher, user);
    return {};
  }
  const auto sale = vouchers::store::find(db, voucher);
  if (!sale || !sale->is_shown()) return vouchers::no_such_voucher();
  if (sale->begin_time.value_or(now) <= now)
    return refuse("sale_started", "已经开售，无需提醒", "The sale has already opened");
  db.execute("INSERT IGNORE INTO sale_reminder (voucher_id, user_id) VALUES (?, ?)", voucher, user);
  return {};
}

bool is_set(sql::Connection& db, UserId user, VoucherId voucher) {
  return db.query_one<bool>("SELECT 1 FROM sale_reminder WHERE voucher_id = ? AND user_id = ?", voucher, user)
      .has_value();
}

void follow_postponement(sql::Connection& db, const vouchers::Voucher& sale, Time now) {
  if (sale.begin_time > now + lead) {
    db.execute("UPDATE sale_reminder SET is_sent = FALSE WHERE is_sent = TRUE AND voucher_id = ?", sale.id);
  }
}

bool send_some(sql::Connection& db, Time now) {
  const auto due = db.query_one<VoucherId>(
      "SELECT id FROM (SELECT voucher_id FROM sale_reminder WHERE is_sent = FALSE GROUP BY is_sent, voucher_id) AS asked "
      "STRAIGHT_JOIN " +
          vouchers::store::view +
          " AS voucher ON id = voucher_id WHERE (begin_at IS NULL OR begin_at <= ?) AND (NOT is_paused OR end_at <= ?) LIMIT 1",
      now + lead, now);
  if (!due) return false;
  const auto people = db.query<UserId>(
      "SELECT user_id FROM sale_reminder WHERE voucher_id = ? AND is_sent = FALSE LIMIT 500 FOR UPDATE SKIP LOCKED",
      due);
  if (people.empty()) return false;
  db.execute("UPDATE sale_reminder SET is_sent = TRUE WHERE voucher_id = ? AND user_id" + sql::in(people),
             due, people);
  const vouchers::Voucher sale = vouchers::store::find(db, *due).value();
  if (sale.is_shown() && !is_over(sale, now)) {
    notifications::store::send(db, people,
                               {notifications::Kind::sale_opening, {sale.shop_id.value}, sale.title}, now);
  }
  return true;
}

}  // namespace linli::subscriptions::reminders
