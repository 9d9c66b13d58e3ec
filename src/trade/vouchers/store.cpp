#include "trade/vouchers/store.hpp"

#include <fmt/core.h>
#include <fmt/format.h>
#include "platform/events/outbox.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"

namespace linli::vouchers::store {
namespace {

const std::string columns = sql::columns_of<Voucher>(
    {{"begin_time", "begin_at"}, {"end_time", "end_at"}, {"create_time", "created_at"}});
const std::string terms_columns = sql::columns_of<Terms>();

void keep_terms_and_publish(sql::Connection& db, VoucherId id) {
  db.execute(fmt::format("INSERT INTO voucher_terms ({}) SELECT {} FROM voucher WHERE id = ?", terms_columns,
                         sql::columns_of<Terms>({{"voucher_id", "id"}})),
             id);
  events::publish(db, voucher_changed, id);
}

std::string select_where(std::string_view condition) {
  return ("SELECT " + columns + " FROM voucher WHERE ").append(condition);
}

}  // namespace

std::optional<Voucher> find(sql::Connection& db, VoucherId id) {
  return db.query_one<Voucher>(select_where("id = ?"), id);
}

std::optional<Voucher> lock(sql::Connection& db, VoucherId id) {
  return db.query_one<Voucher>(select_where("id = ? FOR UPDATE"), id);
}

std::vector<Voucher> find_all(sql::Connection& db, const std::vector<std::int64_t>& ids) {
  return db.query<Voucher>(select_where("id" + sql::in(ids)), ids);
}

std::vector<Voucher> listed_at(sql::Connection& db, ShopId shop, Time time) {
  return db.query<Voucher>(
      fmt::format(
          "({0} kind = 'plain') UNION ALL ({0} kind = 'flash' AND end_at > ?) "
          "UNION ALL ({0} kind = 'flash' AND end_at <= ? ORDER BY end_at DESC LIMIT 20) ORDER BY id",
          "SELECT " + columns +
              " FROM voucher FORCE INDEX (offered) WHERE shop_id = ? AND status IN ('listed', 'paused') AND"),
      shop, shop, time, shop, time);
}

std::vector<Voucher> flash_ending_after(sql::Connection& db, Time time) {
  return db.query<Voucher>(select_where("kind = 'flash' AND end_at > ? ORDER BY begin_at, id"), time);
}

std::vector<Voucher> first_on_offer(sql::Connection& db, Time time, std::int64_t count) {
  return db.query<Voucher>(
      fmt::format(
          "SELECT {0} FROM (SELECT {0}, ROW_NUMBER() OVER (PARTITION BY shop_id ORDER BY begin_at, id) AS place_in_shop "
          "FROM voucher WHERE kind = 'flash' AND end_at > ? AND status IN ('listed', 'paused')) AS sale "
          "ORDER BY place_in_shop > 5, begin_at, id LIMIT ?",
          columns),
      time, count);
}

Terms terms_at(sql::Connection& db, Revision revision) {
  return terms_at(db, std::vector{revision}).at(revision);
}

std::map<Revision, Terms> terms_at(sql::Connection& db, const std::vector<Revision>& revisions) {
  std::map<Revision, Terms> found;
  if (revisions.empty()) return found;
  const std::string select = fmt::format("SELECT {} FROM voucher_terms WHERE (voucher_id, revision) IN ({})",
                                         terms_columns, sql::placeholders(revisions.size(), 2));
  for (const Terms& terms : db.query<Terms>(select, revisions))
    found[{terms.voucher_id, terms.revision}] = terms;
  return found;
}

void note(sql::Connection& db, Actor actor, audit_trail::Action action, VoucherId id, Time now,
          std::vector<audit_trail::Change> changes) {
  const Voucher voucher = find(db, id).value();
  audit_trail::record(db,
                      {.actor = actor,
                       .action = action,
                       .shop = voucher.shop_id,
                       .subject = id.value,
                       .detail = voucher.title,
                       .changes = std::move(changes)},
                      now);
}

Result<VoucherId> insert(sql::Connection& db, const Voucher& voucher) {
  if (!shops::store::find(db, voucher.shop_id)) return shops::no_such_shop();
  const VoucherId id{db.execute("INSERT INTO voucher " + sql::values_for(columns), voucher).inserted_id};
  cache::note_insert(db, "voucher");
  keep_terms_and_publish(db, id);
  return id;
}

void revise(sql::Connection& db, Voucher& voucher) {
  ++voucher.revision;
  db.execute("UPDATE voucher SET " + sql::assignments(columns) + " WHERE id = ?", voucher, voucher.id);
  keep_terms_and_publish(db, voucher.id);
}

}  // namespace linli::vouchers::store
