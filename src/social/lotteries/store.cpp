#include "social/lotteries/store.hpp"

#include <fmt/format.h>

#include "shops/shops/store.hpp"
#include "social/subscriptions/store.hpp"
#include "trade/orders/store.hpp"
#include "trade/vouchers/store.hpp"

namespace linli::lotteries::store {
namespace {

const std::string columns = sql::columns_of<Lottery>({{"draw_time", "draw_at"}});

const std::string status_of_prize =
    "(SELECT prize.status FROM " + orders::store::view + " AS prize WHERE prize.id = order_id)";
const std::string count_of_winners =
    "(SELECT COUNT(*) FROM lottery_entry AS winner WHERE winner.lottery_id = lottery.id AND winner.order_id IS NOT NULL)";

// Its first parameter is the reader.
const std::string select_views = fmt::format(
    "SELECT {} FROM lottery JOIN {} AS terms USING (voucher_id, revision) JOIN {} AS shop ON shop.id = shop_id "
    "LEFT JOIN lottery_entry ON lottery_id = lottery.id AND user_id = ? WHERE ",
    sql::columns_of<LotteryView>({{"id", "lottery.id"},
                                  {"draw_time", "draw_at"},
                                  {"shop_name", "name"},
                                  {"shop_images", "images"},
                                  {"entered", "user_id IS NOT NULL"},
                                  {"order_status", status_of_prize},
                                  {"awarded", count_of_winners}}),
    vouchers::store::terms_view, shops::store::view);

}  // namespace

LotteryId insert(sql::Connection& db, const Lottery& lottery, const std::string& title, Time now) {
  const std::int64_t id = db.execute("INSERT INTO lottery " + sql::values_for(columns), lottery).inserted_id;
  subscriptions::store::post(db, {.shop_id = lottery.shop_id,
                                  .kind = subscriptions::NewsKind::lottery,
                                  .subject_id = id,
                                  .text = title,
                                  .create_time = now});
  return {id};
}

void remove(sql::Connection& db, LotteryId id) {
  db.execute("DELETE FROM lottery WHERE id = ?", id);
  subscriptions::store::hide(db, subscriptions::NewsKind::lottery, id.value);
}

std::optional<Lottery> lock(sql::Connection& db, LotteryId id) {
  return db.query_one<Lottery>("SELECT " + columns + " FROM lottery WHERE id = ? FOR UPDATE", id);
}

void set_status(sql::Connection& db, LotteryId id, Status status) {
  db.execute("UPDATE lottery SET status = ? WHERE id = ?", status, id);
}

std::vector<LotteryId> due(sql::Connection& db, Time now) {
  return db.query<LotteryId>(
      "SELECT id FROM lottery WHERE status IN ('open', 'closed') AND draw_at <= ? ORDER BY draw_at LIMIT 20",
      now);
}

void enter(sql::Connection& db, LotteryId id, UserId user) {
  if (db.execute("INSERT IGNORE INTO lottery_entry (lottery_id, user_id) VALUES (?, ?)", id, user)
          .matched_rows > 0) {
    db.execute("UPDATE lottery SET entries = entries + 1 WHERE id = ?", id);
  }
}

std::vector<UserId> entrants_after(sql::Connection& db, LotteryId id, UserId after, std::int64_t count) {
  return db.query<UserId>(
      "SELECT user_id FROM lottery_entry WHERE lottery_id = ? AND user_id > ? ORDER BY user_id LIMIT ?", id,
      after, count);
}

bool award(sql::Connection& db, LotteryId id, UserId winner, OrderId prize) {
  return db.execute("UPDATE lottery_entry SET order_id = ? WHERE lottery_id = ? AND user_id = ?", prize, id,
                    winner)
             .matched_rows > 0;
}

std::vector<UserId> winners_of(sql::Connection& db, LotteryId id, Page page) {
  return db.query<UserId>(
      "SELECT user_id FROM lottery_entry WHERE lottery_id = ? AND order_id IS NOT NULL ORDER BY order_id LIMIT ? OFFSET ?",
      id, page.count, page.skip);
}

std::optional<LotteryView> view(sql::Connection& db, LotteryId id, Reader reader) {
  return db.query_one<LotteryView>(select_views + "lottery.id = ?", reader, id);
}

std::vector<LotteryView> open_ones(sql::Connection& db, Reader reader, Page page) {
  return db.query<LotteryView>(
      select_views + "status = 'open' AND shop_status = 'open' ORDER BY draw_at, lottery.id LIMIT ? OFFSET ?",
      reader, page.count, page.skip);
}

std::vector<LotteryView> of_shop(sql::Connection& db, ShopId shop, std::optional<bool> drawn, Reader reader,
                                 Page page) {
  return db.query<LotteryView>(
      select_views +
          "lottery.shop_id = ? AND COALESCE((status = 'drawn') = ?, TRUE) ORDER BY lottery.id DESC LIMIT ? OFFSET ?",
      reader, shop, drawn, page.count, page.skip);
}

std::vector<LotteryView> entered_by(sql::Connection& db, UserId user, Page page) {
  return db.query<LotteryView>(select_views + "user_id IS NOT NULL ORDER BY lottery_id DESC LIMIT ? OFFSET ?",
                               user, page.count, page.skip);
}

bool withdraw_one_of(sql::Connection& db, UserId user) {
  const auto id = db.query_one<LotteryId>(
      "SELECT id FROM lottery_entry JOIN lottery ON id = lottery_id WHERE user_id = ? AND status <> 'drawn' LIMIT 1",
      user);
  if (id && lock(db, *id).value().status != Status::drawn) {
    const auto gone = db.execute("DELETE FROM lottery_entry WHERE lottery_id = ? AND user_id = ?", id, user);
    db.execute("UPDATE lottery SET entries = entries - ? WHERE id = ?", gone.matched_rows, id);
  }
  return id.has_value();
}

void change_entrant(sql::Connection& db, UserId from, UserId to) {
  db.execute("UPDATE lottery_entry SET user_id = ? WHERE user_id = ?", to, from);
}

std::vector<LotteryId> undrawn_entered_by(sql::Connection& db, UserId user) {
  return db.query<LotteryId>(
      "SELECT id FROM lottery_entry JOIN lottery ON id = lottery_id WHERE user_id = ? AND status <> 'drawn'",
      user);
}

bool move_some(sql::Connection& db, ShopId from, ShopId into) {
  return db.execute("UPDATE lottery SET shop_id = ? WHERE shop_id = ? LIMIT 500", into, from).matched_rows >
         0;
}

}  // namespace linli::lotteries::store
