#include "discovery/shares/report.hpp"

#include <fmt/format.h>

#include "core/lists.hpp"
#include "discovery/shares/store.hpp"
#include "people/accounts/store.hpp"
#include "platform/sql/columns.hpp"
#include "shops/merchants/staff.hpp"
#include "shops/shops/service.hpp"
#include "shops/shops/store.hpp"
#include "trade/orders/store.hpp"

namespace linli::shares {
namespace {

struct Scope {
  shops::Reach pages;
  shops::Reach sellers;
};

Result<Scope> scope_of(sql::Connection& db, UserId viewer, std::optional<ShopId> asked) {
  if (!asked) {
    const auto reach = staff::reach_of(db, viewer);
    if (!reach) return std::unexpected(reach.error());
    return Scope{.pages = *reach, .sellers = *reach};
  }
  LINLI_TRY(staff::require(db, viewer, *asked, staff::Role::owner));
  const auto shop = shops::store::find(db, *asked);
  if (!shop) return shops::no_such_shop();
  Scope scope{.pages = std::vector{*asked}, .sellers = std::vector{*asked}};
  // A branch's page offers deals that another branch sells.
  if (shop->merchant_id)
    scope.sellers = list_of(shops::store::branches_of(db, *shop->merchant_id), &shops::Shop::id);
  return scope;
}

std::string among(std::string_view column, const shops::Reach& reach) {
  return reach ? fmt::format(" AND {}{}", column, sql::in(*reach)) : "";
}

template <class Key>
struct Group : Key, Yield {
  BOOST_DESCRIBE_CLASS(Group, (Key, Yield), (), (), ())
};

struct Sharer {
  UserId sharer_id;
};
BOOST_DESCRIBE_STRUCT(Sharer, (), (sharer_id))

// The arrivals are grouped by the members of Key, and row_of() completes each group of the page.
template <class Row, class Key, class Complete>
Result<sql::Table<Row>> table_by(sql::Connection& db, UserId viewer, const ReportQuery& query, Page page,
                                 const Zone& zone, Complete row_of) {
  const auto scope = scope_of(db, viewer, query.shop_id);
  if (!scope) return std::unexpected(scope.error());
  if (query.to < query.from) return refuse_field("to", "不能早于 from", "must not be before from");
  if (query.to - query.from >= std::chrono::days{366})
    return refuse_field("to", "与 from 最多相隔一年", "must be within a year of from");

  const std::int64_t sought = sql::Total::rows_to_seek(page);
  const auto groups = db.query<Group<Key>>(
      fmt::format(
          "SELECT {0}, COUNT(DISTINCT COALESCE(user_id, device)) AS visitors, COUNT(order_id), "
          "COALESCE(SUM(pay_value), 0) AS amount FROM share_arrival LEFT JOIN {1} AS bought "
          "ON buyer_id = user_id AND placed_at >= arrived_at AND placed_at < ends_at{2} "
          "WHERE arrived_at >= ? AND arrived_at < ?{3} GROUP BY {0} ORDER BY amount DESC, visitors DESC, {0} LIMIT ?",
          sql::columns_of<Key>(), orders::store::live_view, among("seller_id", scope->sellers),
          among("shop_id", scope->pages)),
      or_empty(scope->sellers), zone.start_of(query.from), zone.start_of(query.to + std::chrono::days{1}),
      or_empty(scope->pages), sought);
  return sql::Table<Row>{sql::Total::of(std::ssize(groups), sought), list_of(page.of(groups), row_of)};
}

// Empty for someone who is leaving.
std::string name_of(sql::Connection& db, UserId user) {
  const auto found = accounts::store::find_all(db, {user.value});
  return found.empty() ? "" : found.front().nick_name;
}

}  // namespace

NamedLink named(sql::Connection& db, const Link& link) {
  return {link, name_of(db, link.sharer_id)};
}

Result<sql::Table<LinkRow>> link_table(sql::Connection& db, UserId viewer, const ReportQuery& query,
                                       Page page, const Zone& zone) {
  return table_by<LinkRow, Link>(db, viewer, query, page, zone, [&](const Group<Link>& group) {
    const auto subject = store::subject_of(db, group).value_or(store::Subject());
    return LinkRow{named(db, group), Yield(group), subject.title,
                   shops::store::find(db, subject.shop).value_or(shops::Shop()).name};
  });
}

Result<sql::Table<PersonRow>> person_table(sql::Connection& db, UserId viewer, const ReportQuery& query,
                                           Page page, const Zone& zone) {
  return table_by<PersonRow, Sharer>(db, viewer, query, page, zone, [&](const Group<Sharer>& group) {
    return PersonRow{Yield(group), group.sharer_id, name_of(db, group.sharer_id)};
  });
}

}  // namespace linli::shares
